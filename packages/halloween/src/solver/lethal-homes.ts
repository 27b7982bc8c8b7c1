// Under `maxHealth`, a home whose toll is the cap or more is lethal: any turn there is fatal, unless its
// throw turns enough hostiles at once. So each lethal home needs such a throw of its own: its opener.
import type { Budget } from './budget';
import { Fight } from './fight';
import { throwsOf, without, type Ammunition, type Position, type Throw } from './position';

/** An opening throw for each lethal home, by home, or nothing if they do not go round. */
export function matchOpeners(position: Position): Map<number, Throw> | undefined {
  const endless = throwsOf(position.arsenal, 'endless');
  const limited = throwsOf(position.arsenal, 'limited').reverse();
  const openers = new Map<number, Throw>();
  const holders = new Map<number, number>();

  // Bipartite matching: a home may take another's throw if that one can find a new one.
  const claim = (home: number, tried: Set<number>): boolean =>
    limited.some((thrown, use) => {
      if (tried.has(use) || !opens(position, home, thrown)) return false;
      tried.add(use);
      if (holders.has(use) && !claim(holders.get(use)!, tried)) return false;
      holders.set(use, home);
      openers.set(home, thrown);
      return true;
    });

  for (const home of lethalHomesOf(position)) {
    const free = endless.find((thrown) => opens(position, home, thrown));
    if (free) openers.set(home, free);
    else if (!claim(home, new Set())) return undefined;
  }
  return openers;
}

/** Every arsenal that can be left once each lethal home but `except` has been given its throw. */
export function arsenalsAfterOpeners(
  position: Position,
  except: number,
  budget: Budget,
): (readonly Ammunition[])[] {
  let arsenals = [position.arsenal];
  for (const home of lethalHomesOf(position).filter((other) => other !== except)) {
    const distinct = new Map<string, readonly Ammunition[]>();
    for (const arsenal of arsenals) {
      for (const thrown of new Set(arsenal.flatMap(({ throws }) => throws))) {
        if (!budget.spend() || !opens(position, home, thrown)) continue;
        const left = without(arsenal, [thrown]);
        const slots = throwsOf(left, 'limited').map(({ slot }) => slot);
        distinct.set(slots.join(), left);
      }
    }
    arsenals = [...distinct.values()];
  }
  return arsenals;
}

function lethalHomesOf({ homes, cap }: Position): number[] {
  return homes.flatMap(({ toll }, home) => (toll >= cap ? [home] : []));
}

function opens({ homes, cap }: Position, home: number, thrown: Throw): boolean {
  const fight = new Fight(homes[home]!);
  fight.hit(thrown);
  return fight.toll < cap;
}
