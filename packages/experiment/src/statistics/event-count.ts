import { sort } from 'd3-array';
import type { Value } from '../plan/values';
import type { Trace } from '../run/outcome';
import { Tally, type Estimate, type Sampling } from './tally';

/** A field with more, such as an amount of damage, has the rest counted together. */
const MOST_VALUES = 10_000;
const OTHER_VALUES = '(others)';

/** How often a run at one point has had each value of one count. */
export interface Counted {
  /** Only values that some run of the point has had. An event that is counted whole has the value `''`. */
  readonly values: ReadonlyMap<Value, Estimate>;
  /** For any other value. */
  readonly never: Estimate;
}

/** One of a plan's counts, through one point after another. */
export class EventCount {
  private readonly seen: Set<Value>;
  private tallies = new Map<Value, Tally>();
  private runs = 0;

  constructor(
    private readonly sampling: Sampling,
    count: string,
  ) {
    this.seen = new Set(count.includes('.') ? [] : ['']);
  }

  /** At any point so far: numbers in order, and then the rest. */
  get values(): Value[] {
    const isText = (value: Value): boolean => typeof value === 'string';
    return sort(this.seen, isText, (value) => value);
  }

  add(counted: Trace['counts'][number]): void {
    this.runs++;
    let others = 0;
    for (const [value, times] of counted) {
      if (this.seen.size < MOST_VALUES || this.seen.has(value)) this.tallyOf(value).add(times);
      else others += times;
    }
    if (others > 0) this.tallyOf(OTHER_VALUES).add(others);
  }

  /** `isCertain` says that the runs drew no dice. */
  finish(isCertain: boolean): Counted {
    const { tallies, runs } = this;
    const estimateOf = (tally: Tally): Estimate => {
      tally.addZeros(runs - tally.n);
      if (isCertain) tally.ruleOutChance();
      return tally.estimate();
    };
    this.tallies = new Map();
    this.runs = 0;
    return {
      values: new Map([...tallies].map(([value, tally]) => [value, estimateOf(tally)])),
      never: estimateOf(new Tally(this.sampling)),
    };
  }

  private tallyOf(value: Value): Tally {
    this.seen.add(value);
    if (!this.tallies.has(value)) this.tallies.set(value, new Tally(this.sampling));
    return this.tallies.get(value)!;
  }
}
