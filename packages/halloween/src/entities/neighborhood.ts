import { beside, indexOf, type Direction } from '../address';
import type { Home } from './home';

/** A grid of homes, each linked to those beside it. */
export class Neighborhood {
  /** `homes` go row by row. */
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly homes: readonly Home[],
  ) {}

  /** The next home in a direction, unless the street ends there. */
  neighborOf(home: Home, direction: Direction): Home | undefined {
    const address = beside(home.address, direction);
    const inside =
      address.row >= 1 && address.row <= this.rows && address.column >= 1 && address.column <= this.columns;
    return inside ? this.homes[indexOf(address, this.columns)] : undefined;
  }
}
