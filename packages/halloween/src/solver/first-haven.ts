import { FightSearch } from './fight-search';
import type { Budget } from './budget';
import type { Position, Strike } from './position';
import { strikesOf } from './path';

/**
 * Throws that make one home a haven, or clear it, on the player's present health. If it finds none and
 * the budget has held, there are none. No win can start otherwise: until then, no turn gains health.
 */
export function findFirstHaven(
  { health, homes, arsenal }: Position,
  home: number,
  budget: Budget,
): Strike[] | undefined {
  const search = new FightSearch(home, homes[home]!, arsenal, health);
  while (search.frontier.length > 0) {
    for (const { fight, path } of search.nextLayer()) {
      if (fight.toll < 0 || fight.left === 0) return strikesOf(path);
      if (!budget.spend()) return undefined;
    }
  }
  return undefined;
}
