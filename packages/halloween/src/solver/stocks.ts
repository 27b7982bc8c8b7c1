import type { Ammunition } from './position';

const MOST_STOCKS = 4096;

/**
 * Numbers every stock of limited throws that an arsenal can come down to, with a digit for each kind of weapon.
 * A kind that would make the stocks too many is not counted, as if it never ran out.
 */
export class Stocks {
  readonly count: number;
  /** What one throw of each kind adds to a stock's number: 0 for a kind that is not counted. */
  private readonly units: number[];
  private readonly holders = new Map<number, Int32Array>();

  constructor(private readonly arsenal: readonly Ammunition[]) {
    let count = 1;
    this.units = arsenal.map(({ endless, throws }) => {
      const unit = count;
      if (endless || unit * (throws.length + 1) > MOST_STOCKS) return 0;
      count *= throws.length + 1;
      return unit;
    });
    this.count = count;
  }

  /** The stock with so many throws of each kind. */
  of(counts: readonly number[]): number {
    return counts.reduce((stock, throws, kind) => stock + throws * this.units[kind]!, 0);
  }

  /** Whether `share` can be taken out of `stock`. What is left is then their difference. */
  holds(stock: number, share: number): boolean {
    return this.units.every((unit, kind) => {
      const base = this.arsenal[kind]!.throws.length + 1;
      return unit === 0 || Math.floor(stock / unit) % base >= Math.floor(share / unit) % base;
    });
  }

  /** Every stock that holds a share, in order. */
  holding(share: number): Int32Array {
    let stocks = this.holders.get(share);
    if (!stocks) {
      const all = Int32Array.from({ length: this.count }, (_, stock) => stock);
      this.holders.set(share, (stocks = all.filter((stock) => this.holds(stock, share))));
    }
    return stocks;
  }
}
