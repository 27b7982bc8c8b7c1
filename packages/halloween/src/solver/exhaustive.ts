import type { Budget } from './budget';
import { Fight } from './fight';
import { hasHostiles, without, type Position, type Strike, type Throw } from './position';
import { strikesOf, type Path } from './path';

/** The position after one throw at a home. Walking is free of harm, so where the player stands is left aside. */
export function afterThrow(position: Position, home: number, thrown: Throw): Position {
  const fight = new Fight(position.homes[home]!);
  fight.hit(thrown);
  return {
    ...position,
    health: Math.min(position.cap, position.health - fight.toll),
    homes: position.homes.with(home, fight.outcome),
    arsenal: without(position.arsenal, [thrown]),
  };
}

/** One throw of each weapon in hand. */
export function distinctThrows({ arsenal }: Position): Throw[] {
  return [...new Set(arsenal.flatMap(({ throws }) => throws))];
}

interface Node {
  readonly position: Position;
  readonly path?: Path;
}

/** Tries every throw at every home. If it finds no win and the budget has held, there is none. For small games. */
export function searchEverything(start: Position, budget: Budget): Strike[] | undefined {
  const healthiest = new Map<string, number>();
  const stack: Node[] = [{ position: start }];
  const size = start.homes.reduce((sum, { healths }) => sum + 1 + healths.length, 0);

  for (let node = stack.pop(); node; node = stack.pop()) {
    const { homes, cap } = node.position;
    if (!homes.some(hasHostiles)) return strikesOf(node.path);
    // With a haven anywhere, every throw can be made at full health.
    const position = homes.some(({ toll }) => toll < 0) ? { ...node.position, health: cap } : node.position;

    for (const [home, target] of homes.entries()) {
      for (const thrown of distinctThrows(position)) {
        if (new Fight(target).throwsToNextTurning(thrown) === Infinity) continue;
        if (!budget.spend(size)) return undefined;
        const next = afterThrow(position, home, thrown);
        const key = [
          ...next.homes.map(({ healths }) => healths),
          ...next.arsenal.map(({ throws }) => throws.map(({ slot }) => slot)),
        ].join(';');
        if (next.health <= (healthiest.get(key) ?? 0)) continue;
        healthiest.set(key, next.health);
        stack.push({ position: next, path: { strike: { home, thrown, times: 1 }, before: node.path } });
      }
    }
  }
  return undefined;
}
