import type { Arena } from './arena';
import { NOWHERE, yOf } from './cell';

/** Things in slots 0 to `length`, in order of their rows. */
export interface SortedByRow {
  readonly length: number;
  readonly cell: Int32Array;
  readonly rows: Rows;
}

/** Where each row of the map begins among sorted slots: the bookkeeping of a stable counting sort. */
export class Rows {
  /** Row `y` begins at `starts[y + 1]`, so the rows just off the map can be asked about too. */
  private readonly starts: Int32Array;

  constructor(height: number, arena: Arena) {
    this.starts = arena.int32(height + 3);
  }

  /** Counts the cells in each row. `claim` must then be called once for each that is on the map. */
  plan(cell: Int32Array, length: number): void {
    const { starts } = this;
    // A loop, because calling `fill` costs more than clearing a small map.
    for (let index = 0; index < starts.length; index++) starts[index] = 0;
    for (let slot = 0; slot < length; slot++) {
      if (cell[slot] !== NOWHERE) starts[yOf(cell[slot]!) + 2]!++;
    }
    // Each row's start is kept one place on, from where its claims move it up to the next row's start.
    for (let index = 2, total = 0; index < starts.length; index++) {
      const inRow = starts[index]!;
      starts[index] = total;
      total += inRow;
    }
  }

  /** The next free slot of row `y`. */
  claim(y: number): number {
    return this.starts[y + 2]!++;
  }

  /** The first slot of row `y` or beyond, for `y` from -1 to the height plus 1. */
  start(y: number): number {
    return this.starts[y + 1]!;
  }
}
