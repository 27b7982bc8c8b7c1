import type { Rng } from '@sims/core';
import { integers } from './lists';
import { NOBODY, type Occupants } from './occupants';

const UNLISTED = -1;

/** The empty cells as a list, so that a random one takes constant time however few they are. */
export class EmptyCells {
  count = 0;
  private readonly cells: Int32Array;
  /** Where each empty cell is in `cells`. */
  private readonly indices: Int32Array;

  constructor(private readonly occupants: Occupants) {
    const { first } = occupants;
    this.cells = integers(first.length);
    this.indices = integers(first.length).fill(UNLISTED);
    for (let cell = 0; cell < first.length; cell++) this.update(cell);
  }

  /** Call it when an agent has come to a cell, or left it. */
  update(cell: number): void {
    const isEmpty = this.occupants.first[cell] === NOBODY;
    const isListed = this.indices[cell] !== UNLISTED;
    if (isEmpty && !isListed) this.add(cell);
    if (isListed && !isEmpty) this.delete(cell);
  }

  pick(rng: Rng): number {
    return this.cells[rng.below(this.count)]!;
  }

  private add(cell: number): void {
    this.cells[this.count] = cell;
    this.indices[cell] = this.count;
    this.count++;
  }

  private delete(cell: number): void {
    this.count--;
    const index = this.indices[cell]!;
    const last = this.cells[this.count]!;
    this.cells[index] = last;
    this.indices[last] = index;
    this.indices[cell] = UNLISTED;
  }
}
