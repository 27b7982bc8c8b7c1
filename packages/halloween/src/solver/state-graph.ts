import { distinctThrows } from './exhaustive';
import { Fight } from './fight';
import { Heuristic, leastWalk, type Effort, type Table } from './heuristic';
import { hasHostiles, type Position, type Target, type Throw } from './position';

/** A home in one state. There is one object for each, so that what is worked out for it is kept. */
interface HomeState {
  readonly id: number;
  readonly target: Target;
  /** By throw. */
  readonly after: (HomeState | undefined)[];
}

/** A throw, and the state that it leaves. */
type Edge = readonly [Throw, State];

/** A position, apart from where the player is and with what health. There is one object for each. */
export interface State {
  readonly homes: readonly HomeState[];
  /** The uses that are left, by throw. */
  readonly uses: readonly number[];
  readonly isWon: boolean;
  readonly effort: Effort;
  /** The fewest moves that are left, by the player's home. */
  readonly walks: (number | undefined)[];
  /** By the player's home. */
  readonly edges: (Edge[] | undefined)[];
}

/** The states that can follow a position, each made when it is first reached. */
export class StateGraph {
  readonly start: State;
  private readonly heuristic: Heuristic;
  private readonly throws: readonly Throw[];
  /** The kind of weapon of each throw. */
  private readonly kinds: readonly number[];
  private readonly homeStates = new Map<string, HomeState>();
  private readonly states = new Map<string, State>();
  private readonly tables = new Map<string, Table>();

  constructor(private readonly position: Position) {
    const { homes, arsenal, here } = position;
    this.heuristic = new Heuristic(position);
    this.throws = distinctThrows(position);
    this.kinds = this.throws.map((thrown) => arsenal.findIndex(({ throws }) => throws.includes(thrown)));
    const uses = this.throws.map((thrown, index) => {
      const { endless, throws } = arsenal[this.kinds[index]!]!;
      return endless ? Infinity : throws.filter((other) => other === thrown).length;
    });
    const homeStates = homes.map((target) => this.homeStateOf(target));
    this.start = this.stateOf(homeStates, uses, here);
  }

  /** No win from here takes fewer turns. Not a whole number. */
  turnsLeft(state: State, here: number, health: number): number {
    state.walks[here] ??= leastWalk(targetsOf(state.homes), here);
    return state.walks[here] + this.heuristic.turnsOf(state.effort, health);
  }

  /** Each throw that is worth making in a home. */
  edgesAt(state: State, here: number): Edge[] {
    state.edges[here] ??= this.findEdges(state, here);
    return state.edges[here];
  }

  /** Of two throws that leave a home alike, one is left out if the other is endless, or a weaker one of its kind. */
  private findEdges({ homes, uses }: State, here: number): Edge[] {
    const home = homes[here]!;
    const results = uses.map((left, index) => (left > 0 ? this.afterThrow(home, index) : home));
    const isCheaper = (one: number, other: number): boolean =>
      uses[other] !== Infinity &&
      (uses[one] === Infinity || (this.kinds[one] === this.kinds[other] && one > other));
    return results.flatMap((result, index) => {
      if (result === home || results.some((alike, other) => alike === result && isCheaper(other, index)))
        return [];
      const next = this.stateOf(homes.with(here, result), uses.with(index, uses[index]! - 1), here);
      return [[this.throws[index]!, next] as const];
    });
  }

  private afterThrow(home: HomeState, index: number): HomeState {
    if (!home.after[index]) {
      const fight = new Fight(home.target);
      fight.hit(this.throws[index]!);
      home.after[index] = this.homeStateOf(fight.outcome);
    }
    return home.after[index];
  }

  private homeStateOf(target: Target): HomeState {
    const key = `${target.row},${target.column}:${target.healths.join()}`;
    return cached(this.homeStates, key, () => ({ id: this.homeStates.size, target, after: [] }));
  }

  /** `changed` is the home that differs from the last state: the others' table is then most likely known. */
  private stateOf(homes: readonly HomeState[], uses: readonly number[], changed: number): State {
    const ids = homes.map(({ id }) => id);
    return cached(this.states, `${ids.join()}:${uses.join()}`, () => {
      const targets = targetsOf(homes);
      const others = cached(this.tables, ids.toSpliced(changed, 1).join(), () =>
        this.heuristic.tableOf(targets.toSpliced(changed, 1)),
      );
      const effort = this.heuristic.effortOf(targets[changed]!, others, this.limitedThrowsByKind(uses));
      return { homes, uses, isWon: !targets.some(hasHostiles), effort, walks: [], edges: [] };
    });
  }

  private limitedThrowsByKind(uses: readonly number[]): number[] {
    const counts = this.position.arsenal.map(() => 0);
    uses.forEach((left, index) => {
      if (left < Infinity) counts[this.kinds[index]!]! += left;
    });
    return counts;
  }
}

function targetsOf(homes: readonly HomeState[]): Target[] {
  return homes.map(({ target }) => target);
}

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const value = make();
  cache.set(key, value);
  return value;
}
