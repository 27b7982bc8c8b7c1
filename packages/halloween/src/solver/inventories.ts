import type { Ammunition } from './position';

const MOST_INVENTORIES = 4096;

/**
 * Numbers every inventory of limited throws that an arsenal can come down to, with a digit for each kind of weapon.
 * A kind that would make the inventories too many is not counted, as if it never ran out.
 */
export class Inventories {
  readonly count: number;
  /** What one throw of each kind adds to an inventory's number: 0 for a kind that is not counted. */
  private readonly units: number[];
  private readonly holders = new Map<number, Int32Array>();

  constructor(private readonly arsenal: readonly Ammunition[]) {
    let count = 1;
    this.units = arsenal.map(({ endless, throws }) => {
      const unit = count;
      if (endless || unit * (throws.length + 1) > MOST_INVENTORIES) return 0;
      count *= throws.length + 1;
      return unit;
    });
    this.count = count;
  }

  /** The inventory with so many throws of each kind. */
  of(counts: readonly number[]): number {
    return counts.reduce((inventory, throws, kind) => inventory + throws * this.units[kind]!, 0);
  }

  /** Whether `spent` can be taken out of `inventory`. What is left is then their difference. */
  holds(inventory: number, spent: number): boolean {
    return this.units.every((unit, kind) => {
      const base = this.arsenal[kind]!.throws.length + 1;
      return unit === 0 || Math.floor(inventory / unit) % base >= Math.floor(spent / unit) % base;
    });
  }

  /** Every inventory that `spent` can be taken out of, in order. */
  holding(spent: number): Int32Array {
    const known = this.holders.get(spent);
    if (known) return known;
    const all = Int32Array.from({ length: this.count }, (_, inventory) => inventory);
    const holders = all.filter((inventory) => this.holds(inventory, spent));
    this.holders.set(spent, holders);
    return holders;
  }
}
