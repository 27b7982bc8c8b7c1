import type { Budget } from './budget';
import { Fight } from './fight';
import type { Ammunition, Target } from './position';
import type { Path } from './path';

/** Some throws at one home. */
export interface Attempt {
  readonly fight: Fight;
  /** Throws made of each kind of weapon. */
  readonly used: readonly number[];
  readonly path?: Path;
}

/**
 * A breadth-first search of the ways to fight in one home. Each layer has made one more single throw
 * than the one before.
 *
 * Two facts keep them few. Of one kind of weapon the strongest goes first, so a state is a count for each
 * kind. And between two turnings the order of throws changes nothing, so one endless weapon can always go
 * last, as a single run that ends with the next turning.
 */
export class FightSearch {
  /** Where the attempts of the next layer start. Empty when all have been made. */
  frontier: Attempt[];
  private readonly runKind: number;

  /** An attempt that would cost all of `health` is left out, and one that `isEnough` is taken no further. */
  constructor(
    private readonly home: number,
    target: Target,
    private readonly arsenal: readonly Ammunition[],
    private readonly health = Infinity,
    private readonly isEnough = ({ fight }: Attempt): boolean => fight.left === 0,
  ) {
    this.frontier = [{ fight: new Fight(target), used: arsenal.map(() => 0) }];
    this.runKind = arsenal.findIndex(({ endless }) => endless);
  }

  *nextLayer(): Generator<Attempt, void> {
    const { arsenal, runKind } = this;
    const next = new Map<string, Attempt>();
    for (const start of this.frontier) {
      for (let attempt: Attempt | undefined = start; attempt; attempt = this.extend(attempt, runKind)) {
        yield attempt;
        if (this.isEnough(attempt)) break;
        for (let kind = 0; kind < arsenal.length; kind++) {
          const option = kind === runKind ? undefined : this.extend(attempt, kind);
          if (!option) continue;
          const key = option.used.join();
          if (option.fight.cost < (next.get(key)?.fight.cost ?? Infinity)) next.set(key, option);
        }
      }
    }
    this.frontier = [...next.values()];
  }

  /** Visits each attempt that is enough, and then those that the budget has cut short. */
  forEachEnd(budget: Budget, visit: (attempt: Attempt) => void): void {
    while (this.frontier.length > 0 && !budget.exhausted) {
      for (const attempt of this.nextLayer()) {
        budget.spend();
        if (this.isEnough(attempt)) visit(attempt);
      }
    }
    this.frontier.forEach(visit);
  }

  private extend(before: Attempt, kind: number): Attempt | undefined {
    const ammunition = this.arsenal[kind];
    const thrown = ammunition?.throws[ammunition.endless ? 0 : before.used[kind]!];
    if (!thrown) return undefined;
    const needed = before.fight.throwsToNextTurning(thrown);
    if (needed === Infinity) return undefined;
    const times = kind === this.runKind ? needed : 1;
    const fight = before.fight.clone();
    fight.hit(thrown, times);
    if (fight.peak >= this.health) return undefined;
    return {
      fight,
      used: before.used.with(kind, before.used[kind]! + times),
      path: { strike: { home: this.home, thrown, times }, before: before.path },
    };
  }
}
