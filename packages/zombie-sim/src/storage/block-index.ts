import type { Sighting } from '../world';
import { xOf, yOf } from './cell';

/**
 * Where some things stood at one moment, to ask what is near a cell. It copies them at once, and sorts them
 * into square blocks only when it is first asked. There are no more blocks than things, whatever the map.
 */
export class BlockIndex {
  private readonly cell: Int32Array;
  private readonly id: Int32Array;
  /** The things' numbers, block by block, and where each block begins among them. */
  private readonly order: Int32Array;
  private readonly starts: Int32Array;
  private length = 0;
  private isSorted = false;
  /** The blocks cover only the rectangle that the things are in. */
  private left = 0;
  private bottom = 0;
  private columns = 0;
  private rows = 0;
  private shift = 0;

  constructor(capacity: number) {
    this.cell = new Int32Array(capacity);
    this.id = new Int32Array(capacity);
    this.order = new Int32Array(capacity);
    this.starts = new Int32Array(capacity + 2);
  }

  /** Things without an id have 0. */
  take({ cell, id, length }: { cell: Int32Array; id?: Int32Array; length: number }): void {
    this.cell.set(cell.subarray(0, length));
    if (id) this.id.set(id.subarray(0, length));
    this.length = length;
    this.isSorted = false;
  }

  /** The nearest first. */
  near(x: number, y: number, within: number, self: number): Sighting[] {
    if (!this.isSorted) this.sort();
    const { shift, columns, order, starts } = this;
    const found: Sighting[] = [];
    const first = Math.max(0, (x - within - this.left) >> shift);
    const last = Math.min(columns - 1, (x + within - this.left) >> shift);
    const top = Math.min(this.rows - 1, (y + within - this.bottom) >> shift);
    for (let row = Math.max(0, (y - within - this.bottom) >> shift); row <= top && first <= last; row++) {
      for (let rank = starts[row * columns + first]!; rank < starts[row * columns + last + 1]!; rank++) {
        const thing = order[rank]!;
        const dx = xOf(this.cell[thing]!) - x;
        const dy = yOf(this.cell[thing]!) - y;
        const distance = Math.max(Math.abs(dx), Math.abs(dy));
        if (distance <= within && this.id[thing] !== self)
          found.push({ id: this.id[thing]!, x: x + dx, y: y + dy, dx, dy, distance });
      }
    }
    return found.length > 1 ? found.sort(byNearness) : found;
  }

  /** It looks twice as far each time, so that a long sight costs little in a crowd. */
  nearest(x: number, y: number, within: number, self: number): Sighting | undefined {
    if (!this.isSorted) this.sort();
    for (let reach = 1 << this.shift; ; reach *= 2) {
      const found = this.near(x, y, Math.min(reach, within), self);
      if (found.length > 0 || reach >= within) return found[0];
    }
  }

  /** A counting sort. */
  private sort(): void {
    const { cell, length, starts, order } = this;
    this.isSorted = true;
    this.layBlocks();
    starts.fill(0, 0, this.columns * this.rows + 2);
    for (let thing = 0; thing < length; thing++) starts[this.blockOf(cell[thing]!) + 2]!++;
    for (let block = 2; block <= this.columns * this.rows; block++) starts[block]! += starts[block - 1]!;
    for (let thing = 0; thing < length; thing++) {
      const next = this.blockOf(cell[thing]!) + 1;
      order[starts[next]!] = thing;
      starts[next]!++;
    }
  }

  private layBlocks(): void {
    const { cell, length } = this;
    let [left, right, bottom, top] = [0xffff, 0, 0xffff, 0];
    for (let thing = 0; thing < length; thing++) {
      left = Math.min(left, xOf(cell[thing]!));
      right = Math.max(right, xOf(cell[thing]!));
      bottom = Math.min(bottom, yOf(cell[thing]!));
      top = Math.max(top, yOf(cell[thing]!));
    }
    const blocks = (span: number, shift: number): number => (length === 0 ? 0 : (span >> shift) + 1);
    let shift = 0;
    while (blocks(right - left, shift) * blocks(top - bottom, shift) > length) shift++;
    this.left = left;
    this.bottom = bottom;
    this.shift = shift;
    this.columns = blocks(right - left, shift);
    this.rows = blocks(top - bottom, shift);
  }

  private blockOf(cell: number): number {
    return ((yOf(cell) - this.bottom) >> this.shift) * this.columns + ((xOf(cell) - this.left) >> this.shift);
  }
}

/** By steps, then as the crow flies, and then by what does not depend on the order in storage. */
function byNearness(first: Sighting, second: Sighting): number {
  const square = ({ dx, dy }: Sighting): number => dx * dx + dy * dy;
  return (
    first.distance - second.distance ||
    square(first) - square(second) ||
    first.id - second.id ||
    first.y - second.y ||
    first.x - second.x
  );
}
