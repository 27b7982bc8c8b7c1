import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** The 97.5th percentile of the normal distribution. */
const Z = 1.959963984540054;

/** A mean with its 95% interval. What is undefined for so few values is left out. */
export interface Estimate {
  readonly n: number;
  readonly mean?: number;
  readonly sd?: number;
  readonly low?: number;
  readonly high?: number;
}

/** Sums values as they come. It keeps deviations and not squares (Welford), so values near 10^9 keep their spread. */
export class Tally {
  n = 0;
  private first = 0;
  /** Both are of the values less the first, which is exact for whole numbers. */
  private sum = 0;
  private deviations = 0;
  private onlyBooleans = true;

  add(value: number | boolean): void {
    if (typeof value === 'number') this.onlyBooleans = false;
    if (this.n === 0) this.first = Number(value);
    const shifted = Number(value) - this.first;
    const before = this.n > 0 ? this.sum / this.n : 0;
    this.sum += shifted;
    this.deviations += (shifted - before) * (shifted - this.sum / ++this.n);
  }

  get mean(): number {
    // A share is one division, so that it prints as 0.3 and not 0.30000000000000004.
    return Math.abs(this.first) <= 1e6
      ? (this.first * this.n + this.sum) / this.n
      : this.first + this.sum / this.n;
  }

  /** Whether any two values differed. */
  get varies(): boolean {
    return this.deviations > 0;
  }

  /** Wilson's interval for booleans, and Student's t for numbers. */
  estimate(): Estimate {
    const { n, mean } = this;
    if (n === 0) return { n };
    const sd = n > 1 ? Math.sqrt(this.deviations / (n - 1)) : undefined;
    if (this.onlyBooleans) {
      const centre = (mean * n + (Z * Z) / 2) / (n + Z * Z);
      const half = (Z * Math.sqrt(n * mean * (1 - mean) + (Z * Z) / 4)) / (n + Z * Z);
      return { n, mean, sd, low: mean === 0 ? 0 : centre - half, high: mean === 1 ? 1 : centre + half };
    }
    if (sd === undefined) return { n, mean };
    const half = (tQuantile(0.975, n - 1) * sd) / Math.sqrt(n);
    return { n, mean, sd, low: mean - half, high: mean + half };
  }

  /** Whether the whole interval is within ± `halfWidth` of the mean. */
  isWithin(halfWidth: number): boolean {
    // No interval is narrower than the normal one by much, and that costs no quantile.
    if (this.n < 2 || (0.9 * Z * Math.sqrt(this.deviations)) / this.n > halfWidth) return false;
    const { mean = 0, low = -Infinity, high = Infinity } = this.estimate();
    return Math.max(mean - low, high - mean) <= halfWidth;
  }
}
