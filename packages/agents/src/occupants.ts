import { integers, withRoom } from './lists';

/** The slot that no agent has. It ends each list. */
export const NOBODY = 0;

/** Who is in each cell, as a linked list of agents' slots. Coming and going take constant time, however full it is. */
export class Occupants {
  /** By cell. */
  readonly first: Int32Array;
  /** By slot. */
  next = integers(0);
  private previous = integers(0);

  constructor(cells: number) {
    this.first = integers(cells);
  }

  /** Makes room for all the slots up to this one. */
  reserve(slot: number): void {
    if (slot < this.next.length) return;
    this.next = withRoom(this.next, slot + 1);
    this.previous = withRoom(this.previous, slot + 1);
  }

  enter(slot: number, cell: number): void {
    const { first, next, previous } = this;
    const other = first[cell]!;
    next[slot] = other;
    previous[slot] = NOBODY;
    // A write to NOBODY's own links does no harm, and is quicker than a test.
    previous[other] = slot;
    first[cell] = slot;
  }

  leave(slot: number, cell: number): void {
    const { first, next, previous } = this;
    const before = previous[slot]!;
    const after = next[slot]!;
    previous[after] = before;
    next[before] = after;
    // If it was the first, the next one now is. A branch here would go either way, and be slower.
    first[cell]! += (after - slot) * +(before === NOBODY);
  }
}
