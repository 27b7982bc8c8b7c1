import { aligned, type Arena } from './arena';
import { yOf } from './cell';

export interface Things {
  readonly cell: Int32Array;
  readonly length: number;
}

const NOTHING: Things = { cell: new Int32Array(), length: 0 };

/** Some things in order of their rows, by a counting sort. It is stable, and the order of draws rests on that. */
export class RowIndex implements Things {
  /** Both are by rank. */
  readonly thing: Int32Array;
  readonly cell: Int32Array;
  length = 0;
  /** Row `y` begins at `starts[y + 1]`, so the rows just off the map can be asked about too. */
  readonly starts: Int32Array;

  static bytesFor(height: number, capacity: number): number {
    return 2 * aligned(4 * capacity) + aligned(4 * (height + 3));
  }

  constructor(height: number, capacity: number, arena: Arena) {
    this.thing = arena.int32(capacity);
    this.cell = arena.int32(capacity);
    this.starts = arena.int32(height + 3);
  }

  /** Things are numbered from 0, those of `second` after those of `first`. */
  build(first: Things, second = NOTHING): void {
    const { starts } = this;
    // A loop, because calling `fill` costs more than clearing a small map.
    for (let index = 0; index < starts.length; index++) starts[index] = 0;
    this.count(first);
    this.count(second);
    // Each row's start is kept one place on, from where placing moves it up to the next row's start.
    for (let index = 2, total = 0; index < starts.length; index++) {
      const inRow = starts[index]!;
      starts[index] = total;
      total += inRow;
    }
    this.place(first, 0);
    this.place(second, first.length);
    this.length = first.length + second.length;
  }

  /** The first rank of row `y` or beyond, for `y` from -1 to the height plus 1. */
  start(y: number): number {
    return this.starts[y + 1]!;
  }

  private count({ cell, length }: Things): void {
    const { starts } = this;
    for (let slot = 0; slot < length; slot++) starts[yOf(cell[slot]!) + 2]!++;
  }

  private place({ cell: from, length }: Things, firstNumber: number): void {
    const { starts, thing, cell } = this;
    for (let slot = 0; slot < length; slot++) {
      const place = from[slot]!;
      const rank = starts[yOf(place) + 2]!++;
      cell[rank] = place;
      thing[rank] = firstNumber + slot;
    }
  }
}
