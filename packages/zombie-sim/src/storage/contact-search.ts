import { aligned, type Arena } from './arena';
import { xOf, yOf } from './cell';
import type { NearbyCells } from './nearby-cells';
import type { RowIndex } from './row-index';

/** An object and not a closure, so that a fork can copy it and a run need not make it anew. */
export interface Contact {
  /** Called with the numbers of two things that share a cell or touch, corners included. */
  touch(first: number, second: number): void;
}

/** Marks stay small integers, which every engine is quickest with. */
const LAST_MARK = 0x3fff_ffff;

/**
 * Finds every pair in contact, once, with nothing the size of the map. It sweeps the rows in order and
 * keeps, for each column, a chain of the things passed so far, latest first. Ranks are in row order, so a
 * chain is near enough for just as long as its ranks are at or past the start of the row before.
 *
 * A chain holds marks: ranks plus a base that rises with every sweep, so that no sweep has to clear up.
 */
export class ContactSearch {
  /** The latest mark in column `x` is at `x + 1`; the columns just off the map stay empty. */
  private readonly latest: Int32Array;
  /** By rank. */
  private readonly earlier: Int32Array;
  private readonly shortlist: Int32Array;
  private base = 1;

  static bytesFor(width: number, capacity: number): number {
    return aligned(4 * (width + 2)) + 2 * aligned(4 * capacity);
  }

  constructor(width: number, capacity: number, arena: Arena) {
    this.latest = arena.int32(width + 2);
    this.earlier = arena.int32(capacity);
    this.shortlist = arena.int32(capacity);
  }

  /** Pairs inside one group. */
  within(group: RowIndex, contact: Contact): void {
    const { latest, earlier, base } = this;
    const { cell, length } = group;
    for (let rank = 0; rank < length; rank++) {
      const place = cell[rank]!;
      const x = xOf(place);
      const nearest = base + group.start(yOf(place) - 1);
      if (anyNear(latest, x, nearest)) this.visit(group.thing[rank]!, x, nearest, group, contact);
      earlier[rank] = latest[x + 1]!;
      latest[x + 1] = base + rank;
    }
    this.endSweep(length);
  }

  /** Pairs of one of the first `count` things of `group` and one of `others`, which `nearby` must cover. */
  between(group: RowIndex, count: number, others: RowIndex, nearby: NearbyCells, contact: Contact): void {
    const { latest, earlier, base, shortlist } = this;
    const { cell, thing } = group;
    const listed = this.listCovered(group, count, nearby);
    for (let entry = 0, passed = 0; entry < listed; entry++) {
      const rank = shortlist[entry]!;
      const place = cell[rank]!;
      const first = others.start(yOf(place) - 1);
      const end = others.start(yOf(place) + 2);
      for (passed = Math.max(passed, first); passed < end; passed++) {
        const column = xOf(others.cell[passed]!) + 1;
        earlier[passed] = latest[column]!;
        latest[column] = base + passed;
      }
      this.visit(thing[rank]!, xOf(place), base + first, others, contact);
    }
    this.endSweep(others.length);
  }

  /** Fills the shortlist, and gives its length. It adds where it could branch: who is covered is past guessing. */
  private listCovered({ cell, thing, length }: RowIndex, count: number, nearby: NearbyCells): number {
    const { shortlist } = this;
    let listed = 0;
    for (let rank = 0; rank < length; rank++) {
      shortlist[listed] = rank;
      listed += +nearby.covers(cell[rank]!) & +(thing[rank]! < count);
    }
    return listed;
  }

  private visit(first: number, x: number, nearest: number, { thing }: RowIndex, contact: Contact): void {
    const { latest, earlier, base } = this;
    for (let column = x; column <= x + 2; column++) {
      for (let mark = latest[column]!; mark >= nearest; mark = earlier[mark - base]!)
        contact.touch(first, thing[mark - base]!);
    }
  }

  private endSweep(ranks: number): void {
    this.base += ranks;
    if (this.base + this.earlier.length <= LAST_MARK) return;
    this.latest.fill(0);
    this.base = 1;
  }
}

/** One test for three columns, since most agents meet nobody and each branch is a guess for the processor. */
const anyNear = (latest: Int32Array, x: number, nearest: number): boolean =>
  ((latest[x]! - nearest) & (latest[x + 1]! - nearest) & (latest[x + 2]! - nearest)) >= 0;
