import { halloween } from '@sims/halloween';
import { rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';

globalThis.metricsOf = (save) => ({ halloween, rpg, maze, zombie })[save.model].load(save).metrics();
