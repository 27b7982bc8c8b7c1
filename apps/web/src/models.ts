import type { Model } from '@sims/core';
import { halloween } from '@sims/halloween';
import { quest, rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';

export const MODELS: readonly Model[] = [halloween, maze, rpg, zombie, quest];
