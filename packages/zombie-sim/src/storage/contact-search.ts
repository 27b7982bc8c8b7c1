import type { Arena } from './arena';
import { xOf, yOf } from './cell';
import type { SortedByRow } from './rows';

/** Called with the slots of two things that share a cell or touch, corners included. */
export type Contact = (first: number, second: number) => void;

const NONE = -1;

/**
 * Finds every pair in contact, once, with nothing the size of the map. It sweeps the rows in order and
 * keeps, for each column, a chain of the things passed so far, latest first. Slots are in row order, so a
 * chain is near enough for just as long as its slots are at or past the start of the row before.
 */
export class ContactSearch {
  /** The latest slot in column `x` is at `x + 1`; the columns just off the map stay empty. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;

  constructor(width: number, capacity: number, arena: Arena) {
    this.latest = arena.int32(width + 2).fill(NONE);
    this.earlier = arena.int32(capacity);
  }

  /** Pairs inside one group. */
  within({ cell, length, rows }: SortedByRow, contact: Contact): void {
    const { latest, earlier } = this;
    for (let slot = 0; slot < length; slot++) {
      const x = xOf(cell[slot]!);
      const nearest = rows.start(yOf(cell[slot]!) - 1);
      if (anyNear(latest, x, nearest)) this.visit(slot, x, nearest, contact);
      earlier[slot] = latest[x + 1]!;
      latest[x + 1] = slot;
    }
    this.clear(cell, length);
  }

  /** Pairs of one from `group` and one from `others`. */
  between(group: SortedByRow, others: SortedByRow, contact: Contact): void {
    const { latest, earlier } = this;
    const { cell, length } = group;
    const { cell: otherCell, rows: otherRows } = others;
    let passed = 0;
    for (let slot = 0; slot < length; slot++) {
      const x = xOf(cell[slot]!);
      const y = yOf(cell[slot]!);
      const nearest = otherRows.start(y - 1);
      for (const end = otherRows.start(y + 2); passed < end; passed++) {
        const column = xOf(otherCell[passed]!) + 1;
        earlier[passed] = latest[column]!;
        latest[column] = passed;
      }
      if (anyNear(latest, x, nearest)) this.visit(slot, x, nearest, contact);
    }
    this.clear(otherCell, passed);
  }

  private visit(slot: number, x: number, nearest: number, contact: Contact): void {
    for (let column = x; column <= x + 2; column++) {
      for (let other = this.latest[column]!; other >= nearest; other = this.earlier[other]!)
        contact(slot, other);
    }
  }

  private clear(cell: Int32Array, length: number): void {
    const { latest } = this;
    if (length > latest.length) latest.fill(NONE);
    else for (let slot = 0; slot < length; slot++) latest[xOf(cell[slot]!) + 1] = NONE;
  }
}

/** One test for three columns, since most agents meet nobody and each branch is a guess for the processor. */
function anyNear(latest: Int32Array, x: number, nearest: number): boolean {
  return ((latest[x]! - nearest) & (latest[x + 1]! - nearest) & (latest[x + 2]! - nearest)) >= 0;
}
