import { Bound, leastWalk, type Effort } from './bound';
import { distinctThrows } from './exhaustive';
import { Fight } from './fight';
import { hasHostiles, type Position, type Target, type Throw } from './position';

/** A home in one state. There is one object for each, so that what is worked out for it is kept. */
interface HomeState {
  readonly id: number;
  readonly target: Target;
  /** By throw. */
  readonly after: (HomeState | undefined)[];
}

/** A position, apart from where the player is and with what health. There is one object for each. */
export interface Layout {
  readonly homes: readonly HomeState[];
  /** The uses that are left, by throw. */
  readonly uses: readonly number[];
  readonly isWon: boolean;
  readonly effort: Effort;
  /** The fewest moves that are left, by the player's home. */
  readonly walks: (number | undefined)[];
  /** By the player's home: each throw that is worth making there, and what it leaves. */
  readonly options: ((readonly [Throw, Layout])[] | undefined)[];
}

/** The layouts that can follow a position, each made when it is first reached. */
export class Layouts {
  readonly start: Layout;
  private readonly bound: Bound;
  private readonly throws: readonly Throw[];
  /** The kind of weapon of each throw. */
  private readonly kinds: readonly number[];
  private readonly states = new Map<string, HomeState>();
  private readonly layouts = new Map<string, Layout>();
  private readonly tables = new Map<string, ReturnType<Bound['tableOf']>>();

  constructor(private readonly position: Position) {
    const { homes, arsenal, here } = position;
    this.bound = new Bound(position);
    this.throws = distinctThrows(position);
    this.kinds = this.throws.map((thrown) => arsenal.findIndex(({ throws }) => throws.includes(thrown)));
    const uses = this.throws.map((thrown, index) => {
      const { endless, throws } = arsenal[this.kinds[index]!]!;
      return endless ? Infinity : throws.filter((other) => other === thrown).length;
    });
    this.start = this.layoutOf(
      homes.map((target) => this.stateOf(target)),
      uses,
      here,
    );
  }

  /** No win from here takes fewer turns. Not a whole number. */
  turnsLeft(layout: Layout, here: number, health: number): number {
    layout.walks[here] ??= leastWalk(
      layout.homes.map(({ target }) => target),
      here,
    );
    return layout.walks[here] + this.bound.turnsOf(layout.effort, health);
  }

  /** Of two throws that leave a home alike, one is left out if the other is endless, or a weaker one of its kind. */
  optionsAt(layout: Layout, here: number): (readonly [Throw, Layout])[] {
    const known = layout.options[here];
    if (known) return known;
    const { homes, uses } = layout;
    const home = homes[here]!;
    const results = uses.map((left, index) => (left > 0 ? this.afterThrow(home, index) : home));
    const isCheaper = (one: number, other: number): boolean =>
      uses[other] !== Infinity &&
      (uses[one] === Infinity || (this.kinds[one] === this.kinds[other] && one > other));
    return (layout.options[here] = results.flatMap((result, index) => {
      if (result === home || results.some((alike, other) => alike === result && isCheaper(other, index)))
        return [];
      const next = this.layoutOf(homes.with(here, result), uses.with(index, uses[index]! - 1), here);
      return [[this.throws[index]!, next] as const];
    }));
  }

  private afterThrow(home: HomeState, index: number): HomeState {
    if (home.after[index]) return home.after[index];
    const fight = new Fight(home.target);
    fight.hit(this.throws[index]!);
    return (home.after[index] = this.stateOf(fight.outcome));
  }

  private stateOf(target: Target): HomeState {
    const key = `${target.row},${target.column}:${target.healths.join()}`;
    return kept(this.states, key, () => ({ id: this.states.size, target, after: [] }));
  }

  /** `changed` is the home that differs from the last layout: the others' table is then most likely known. */
  private layoutOf(homes: readonly HomeState[], uses: readonly number[], changed: number): Layout {
    const ids = homes.map(({ id }) => id);
    return kept(this.layouts, `${ids.join()}:${uses.join()}`, () => {
      const targets = homes.map(({ target }) => target);
      const others = kept(this.tables, ids.toSpliced(changed, 1).join(), () =>
        this.bound.tableOf(targets.toSpliced(changed, 1)),
      );
      const counts = this.position.arsenal.map(() => 0);
      uses.forEach((left, index) => (counts[this.kinds[index]!]! += left === Infinity ? 0 : left));
      const effort = this.bound.effortOf(targets[changed]!, others, counts);
      return { homes, uses, isWon: !targets.some(hasHostiles), effort, walks: [], options: [] };
    });
  }
}

function kept<Value>(values: Map<string, Value>, key: string, make: () => Value): Value {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = make()));
  return value;
}
