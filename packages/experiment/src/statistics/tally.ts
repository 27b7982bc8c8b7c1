import { modifiedWilson, student, tango, Z, type Interval } from './intervals';

/** A mean with its 95% interval. What is undefined for so few values is left out. */
export interface Estimate {
  readonly n: number;
  readonly mean?: number;
  readonly sd?: number;
  readonly low?: number;
  readonly high?: number;
}

/** What the choice of an interval depends on, beside the values. */
export interface Sampling {
  /** Given if the sample chose its own size. */
  readonly precision?: object;
  /** Given if the model declares them. */
  readonly metrics?: readonly string[];
}

/** Cochran's rule: Student's interval serves where the runs are over 25 times the squared skewness. */
const HARMLESS_LEAN = 1 / 5;
/** A sample that has missed the tail understates its skew, so the textbook's correction is taken this many times. */
const SKEW_ALLOWANCE = { fixed: 3, precision: 2 };

/** Sums values as they come. It keeps deviations and not powers (Welford, Pébay), so values near 10^9 keep their spread. */
export class Tally {
  n = 0;
  private first = 0;
  /** Of the values less the first, which is exact for whole numbers. */
  private sum = 0;
  /** Of the deviations from the mean. */
  private squares = 0;
  private cubes = 0;
  private fourths = 0;
  private onlyBooleans = true;
  private onlyZeroOrOne = true;
  /** For differences: how many were above 0, and below. */
  private pairs: { gains: number; losses: number } | undefined;

  constructor(private readonly sampling: Sampling) {}

  add(value: number | boolean): void {
    this.noteKind(value);
    this.include(Number(value));
  }

  /** For a metric that is known to be an amount, though these values of it may all be 0 or 1. */
  ruleOutShare(): void {
    this.onlyBooleans = false;
    this.onlyZeroOrOne = false;
  }

  /** The same as adding 0 so many times, in one step. */
  addZeros(times: number): void {
    if (times === 0) return;
    this.noteKind(0);
    const before = this.n;
    const n = before + times;
    const shift = before > 0 ? -this.mean / n : 0;
    const square = shift * shift * n * before * times;
    this.fourths +=
      shift *
      (shift *
        (square * (before * before - before * times + times * times) + 6 * times * times * this.squares) -
        4 * times * this.cubes);
    this.cubes += shift * (square * (before - times) - 3 * times * this.squares);
    this.squares += square;
    this.sum -= times * this.first;
    this.n = n;
  }

  addDifference(value: number | boolean, from: number | boolean): void {
    const difference = Number(value) - Number(from);
    this.noteKind(value);
    this.noteKind(from);
    this.pairs ??= { gains: 0, losses: 0 };
    if (difference > 0) this.pairs.gains++;
    if (difference < 0) this.pairs.losses++;
    this.include(difference);
  }

  get mean(): number {
    // A share is one division, so that it prints as 0.3 and not 0.30000000000000004.
    return Math.abs(this.first) <= 1e6
      ? (this.first * this.n + this.sum) / this.n
      : this.first + this.sum / this.n;
  }

  get sd(): number {
    return Math.sqrt(this.squares / (this.n - 1));
  }

  /** Whether any two values differed. */
  get varies(): boolean {
    return this.squares > 0;
  }

  /** Whether it is of yes or no, written either way. */
  get isShare(): boolean {
    // A model that declares a number has said that it is none, unless its values show otherwise.
    return this.onlyBooleans || (this.onlyZeroOrOne && (this.sampling.metrics ? this.varies : this.n > 1));
  }

  /** Whether a few far-out values make most of the spread, so that others like them may not have come yet. */
  get hintsAtOutliers(): boolean {
    // If k values lie equally far out and the rest at the mean, this is k. For a normal sample it is n / 3.
    const carriers = (this.squares * this.squares) / this.fourths;
    return !this.isShare && carriers < Math.min(10, this.n / 15);
  }

  estimate(): Estimate {
    const { n, mean } = this;
    if (n === 0) return { n };
    if (n === 1 && !this.isShare) return { n, mean };
    return { n, mean, sd: n > 1 ? this.sd : undefined, ...this.interval() };
  }

  /** Whether the whole interval is within ± `halfWidth` of the mean. */
  isWithin(halfWidth: number): boolean {
    // No interval is narrower than the normal one by much, and that costs no quantile.
    if (this.n < 2 || (0.9 * Z * Math.sqrt(this.squares)) / this.n > halfWidth) return false;
    const { low, high } = this.interval();
    return Math.max(this.mean - low, high - this.mean) <= halfWidth;
  }

  private interval(): Interval {
    const { n, mean, sd, pairs, isShare } = this;
    if (isShare) return pairs ? tango(pairs.gains, pairs.losses, n) : modifiedWilson(mean, n);
    const lean = this.varies ? this.cubes / (this.squares * Math.sqrt(this.squares)) : 0;
    // A sample that chose its own size has stopped soonest where it missed the tail, so then no skew is harmless.
    if (this.sampling.precision) return student(mean, sd, n, SKEW_ALLOWANCE.precision * lean);
    return student(mean, sd, n, Math.abs(lean) > HARMLESS_LEAN ? SKEW_ALLOWANCE.fixed * lean : 0);
  }

  private noteKind(value: number | boolean): void {
    if (typeof value === 'boolean') return;
    this.onlyBooleans = false;
    if (value !== 0 && value !== 1) this.onlyZeroOrOne = false;
  }

  private include(value: number): void {
    if (this.n === 0) this.first = value;
    const shifted = value - this.first;
    const deviation = shifted - (this.n > 0 ? this.sum / this.n : 0);
    const n = this.n + 1;
    this.n = n;
    this.sum += shifted;
    const shift = deviation / n;
    const square = deviation * (shifted - this.sum / n);
    this.fourths += shift * (shift * (square * (n * n - 3 * n + 3) + 6 * this.squares) - 4 * this.cubes);
    this.cubes += shift * (square * (n - 2) - 3 * this.squares);
    this.squares += square;
  }
}
