import { Attempts } from './attempts';
import type { Budget } from './budget';
import type { Position, Strike } from './position';
import { strikesOf } from './trail';

/**
 * Throws that make one home a haven, or clear it, on the player's present health. If it finds none and
 * the budget has held, there are none. No win can start otherwise: until then, no turn gains health.
 */
export function findFoothold(
  { health, homes, arsenal }: Position,
  home: number,
  budget: Budget,
): Strike[] | undefined {
  const attempts = new Attempts(home, homes[home]!, arsenal, health);
  while (attempts.frontier.length > 0) {
    for (const { fight, trail } of attempts.nextLayer()) {
      if (fight.toll < 0 || fight.left === 0) return strikesOf(trail);
      if (!budget.spend()) return undefined;
    }
  }
  return undefined;
}
