import { countOf, SimsError } from '@sims/core';
import { beside, indexOf, type Direction } from '../address';
import type { Home } from './home';

/** A grid of homes, each linked to those beside it. */
export class Neighborhood {
  /** `homes` go row by row. */
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly homes: readonly Home[],
  ) {
    if (homes.length !== rows * columns) {
      const needed = countOf(rows * columns, 'home');
      throw invalid(`A neighbourhood of ${rows} × ${columns} needs ${needed}, not ${homes.length}.`);
    }
    const misplaced = homes.findIndex(
      ({ address }, index) => address.column !== (index % columns) + 1 || indexOf(address, columns) !== index,
    );
    if (misplaced < 0) return;
    const { row, column } = homes[misplaced]!.address;
    throw invalid(`Homes go row by row from 1,1, so home ${misplaced + 1} cannot be at ${row},${column}.`);
  }

  /** The next home in a direction, unless the street ends there. */
  neighborOf(home: Home, direction: Direction): Home | undefined {
    const address = beside(home.address, direction);
    const inside =
      address.row >= 1 && address.row <= this.rows && address.column >= 1 && address.column <= this.columns;
    return inside ? this.homes[indexOf(address, this.columns)] : undefined;
  }
}

function invalid(reason: string): SimsError {
  return new SimsError('INVALID_ARGUMENT', reason);
}
