import type { Budget } from './budget';
import { Fight } from './fight';
import type { Ammunition, Position, Strike } from './position';
import { strikesOf, type Trail } from './trail';

interface Attempt {
  readonly fight: Fight;
  /** Throws made of each kind of weapon. */
  readonly used: readonly number[];
  readonly trail?: Trail;
}

/**
 * Throws that make one home a haven, or clear it, on the player's present health. If it finds none and
 * the budget has held, there are none. No win can start otherwise: until then, no turn gains health.
 *
 * Two facts keep the search small. Of one kind of weapon the strongest goes first, so a state is a count
 * for each kind. And between two turnings the order of throws changes nothing, so one endless weapon can
 * always go last, as a single run that ends with the next turning.
 */
export function findFoothold(
  { health, homes, arsenal }: Position,
  home: number,
  budget: Budget,
): Strike[] | undefined {
  const runKind = arsenal.findIndex(({ endless }) => endless);
  const isFoothold = ({ fight }: Attempt): boolean => fight.toll < 0 || fight.left === 0;

  const extend = (before: Attempt, kind: number): Attempt | undefined => {
    const { endless, throws }: Ammunition = arsenal[kind]!;
    const thrown = throws[endless ? 0 : before.used[kind]!];
    const needed = thrown ? before.fight.throwsToNextTurning(thrown) : Infinity;
    if (!thrown || needed === Infinity) return undefined;
    const times = kind === runKind ? needed : 1;
    const fight = before.fight.clone();
    fight.hit(thrown, times);
    if (fight.peak >= health) return undefined;
    return {
      fight,
      used: before.used.with(kind, before.used[kind]! + times),
      trail: { strike: { home, thrown, times }, before: before.trail },
    };
  };

  // Each layer has made one more single throw than the one before.
  let layer: Attempt[] = [{ fight: new Fight(homes[home]!), used: arsenal.map(() => 0) }];
  while (layer.length > 0) {
    const next = new Map<string, Attempt>();
    for (const start of layer) {
      for (
        let attempt: Attempt | undefined = start;
        attempt;
        attempt = runKind < 0 ? undefined : extend(attempt, runKind)
      ) {
        if (isFoothold(attempt)) return strikesOf(attempt.trail);
        if (!budget.spend()) return undefined;
        for (let kind = 0; kind < arsenal.length; kind++) {
          const option = kind === runKind ? undefined : extend(attempt, kind);
          const key = option?.used.join() ?? '';
          if (option && option.fight.cost < (next.get(key)?.fight.cost ?? Infinity)) next.set(key, option);
        }
      }
    }
    layer = [...next.values()];
  }
  return undefined;
}
