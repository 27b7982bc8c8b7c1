import type { Rng } from '@sims/core';
import { integers } from './lists';
import { NOBODY, type Occupants } from './occupants';

/** The empty cells as a list, so that a random one takes constant time however few they are. */
export class EmptyCells {
  count = 0;
  private readonly cells: Int32Array;
  /** Where each empty cell is in `cells`. */
  private readonly indices: Int32Array;

  constructor({ first }: Occupants) {
    this.cells = integers(first.length);
    this.indices = integers(first.length);
    for (let cell = 0; cell < first.length; cell++) if (first[cell] === NOBODY) this.add(cell);
  }

  add(cell: number): void {
    this.cells[this.count] = cell;
    this.indices[cell] = this.count;
    this.count++;
  }

  delete(cell: number): void {
    this.count--;
    const index = this.indices[cell]!;
    const last = this.cells[this.count]!;
    this.cells[index] = last;
    this.indices[last] = index;
  }

  pick(rng: Rng): number {
    return this.cells[rng.below(this.count)]!;
  }
}
