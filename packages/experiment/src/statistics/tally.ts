import { modifiedWilson, student, tango, Z, type Interval } from './intervals';

/** A mean with its 95% interval. What the values cannot tell is left out: a number that has not varied has no interval. */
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
/** So many values without one below 0 show that the mean is not below it either. For whole values, any number does. */
const FEWEST_TO_SHOW_SIGN = 10;

/** Sums values as they come. It keeps deviations and not powers (Welford, Pébay), so values near 10^9 keep their spread. */
export class Tally {
  n = 0;
  private first = 0;
  /** Of the values less the first, which is exact for whole numbers. */
  private sum = 0;
  /** Of the deviations from the mean. */
  private squares = 0;
  private cubes = 0;
  private onlyBooleans = true;
  private onlyZeroOrOne = true;
  private onlyWhole = true;
  private hasNegative = false;
  private isCertain = false;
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

  /** For runs that draw no dice, which no further run could differ from. */
  ruleOutChance(): void {
    this.isCertain = true;
  }

  /** The same as adding 0 so many times, in one step. */
  addZeros(times: number): void {
    if (times === 0) return;
    this.noteKind(0);
    const before = this.n;
    const n = before + times;
    const shift = before > 0 ? -this.mean / n : 0;
    const square = shift * shift * n * before * times;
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

  /** Whether no other run could give another value. */
  get isExact(): boolean {
    return this.isCertain && !this.varies;
  }

  get isBoolean(): boolean {
    return this.onlyBooleans;
  }

  /** Whether it is of yes or no, written either way. */
  get isShare(): boolean {
    if (this.onlyBooleans) return true;
    // A model that declares a number has said that it is none, unless its values show otherwise.
    return this.onlyZeroOrOne && (this.sampling.metrics ? this.varies : this.n > 1 && !this.isExact);
  }

  estimate(): Estimate {
    const { n, mean, isShare } = this;
    if (n === 0) return { n };
    if (n === 1 && !isShare) return { n, mean };
    const sd = n > 1 ? this.sd : undefined;
    // Another run may differ, and nothing tells by how much.
    if (!isShare && !this.varies && !this.isCertain) return { n, mean, sd };
    const { low, high } = this.interval();
    return { n, mean, sd, low: this.isNeverNegative ? Math.max(0, low) : low, high };
  }

  /** Whether the whole interval is within ± `halfWidth` of the mean. A number that has not varied is. */
  isWithin(halfWidth: number): boolean {
    // No interval is narrower than the normal one by much.
    if (this.n < 2 || (0.9 * Z * Math.sqrt(this.squares)) / this.n > halfWidth) return false;
    const fits = ({ low, high }: Interval): boolean =>
      Math.max(this.mean - low, high - this.mean) <= halfWidth;
    // Student's quantile is dear, and always above the normal one.
    return fits(this.interval(Z)) && fits(this.interval());
  }

  private get isNeverNegative(): boolean {
    return !this.pairs && !this.hasNegative && (this.onlyWhole || this.n >= FEWEST_TO_SHOW_SIGN);
  }

  private interval(quantile?: number): Interval {
    const { n, mean, sd, pairs, isShare } = this;
    if (isShare) return pairs ? tango(pairs.gains, pairs.losses, n) : modifiedWilson(mean, n);
    const lean = this.varies ? this.cubes / (this.squares * Math.sqrt(this.squares)) : 0;
    // A sample that chose its own size has stopped soonest where it missed the tail, so then no skew is harmless.
    if (this.sampling.precision) return student(mean, sd, n, SKEW_ALLOWANCE.precision * lean, quantile);
    return student(mean, sd, n, Math.abs(lean) > HARMLESS_LEAN ? SKEW_ALLOWANCE.fixed * lean : 0, quantile);
  }

  private noteKind(value: number | boolean): void {
    if (typeof value === 'boolean') return;
    this.onlyBooleans = false;
    if (value !== 0 && value !== 1) this.onlyZeroOrOne = false;
    if (!Number.isInteger(value)) this.onlyWhole = false;
    if (value < 0) this.hasNegative = true;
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
    this.cubes += shift * (square * (n - 2) - 3 * this.squares);
    this.squares += square;
  }
}
