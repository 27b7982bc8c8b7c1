// Poison, a stun and a blessing in one adventure, and the quest in which you command it.
import { extendRpg, questOf } from '@sims/rpg-party';
import chapel from './blessing.js';
import venom from './poison.js';
import maul from './stun.js';

export const veterans = extendRpg({ id: 'veterans', rulesVersion: 1, mods: [venom, maul, chapel] });

export default questOf(veterans);
