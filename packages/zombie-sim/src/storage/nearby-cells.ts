import { aligned, type Arena } from './arena';
import { xOf, yOf } from './cell';

/** On a folded map, this keeps false alarms to about one cell in fifteen. */
const BITS_PER_THING = 128;

/**
 * The cells beside things that never move, a bit for each, so that one read clears most agents. The rows of
 * a map that is large for its things are folded over each other: memory grows with the things, not the map.
 */
export class NearbyCells {
  readonly stride: number;
  readonly foldMask: number;
  readonly bits: Uint8Array;

  static bytesFor(things: number, width: number, height: number): number {
    const stride = width + 2;
    return aligned(((Math.min(stride * (height + 1), foldMaskFor(things)) + stride) >> 3) + 2);
  }

  constructor(cell: Int32Array, width: number, height: number, arena: Arena) {
    // A margin of one cell holds what reaches past the edge.
    this.stride = width + 2;
    this.foldMask = foldMaskFor(cell.length);
    this.bits = arena.uint8(NearbyCells.bytesFor(cell.length, width, height));
    for (let thing = 0; thing < cell.length; thing++) {
      for (let dy = -1; dy <= 1; dy++) {
        const left = this.bitOf(xOf(cell[thing]!) - 1, yOf(cell[thing]!) + dy);
        const three = 7 << (left & 7);
        this.bits[left >> 3]! |= three;
        this.bits[(left >> 3) + 1]! |= three >> 8;
      }
    }
  }

  /** True of every cell that touches a thing, and of a few more. */
  covers(cell: number): boolean {
    const bit = this.bitOf(xOf(cell), yOf(cell));
    return ((this.bits[bit >> 3]! >> (bit & 7)) & 1) === 1;
  }

  private bitOf(x: number, y: number): number {
    return (Math.imul(y + 1, this.stride) & this.foldMask) + x + 1;
  }
}

const foldMaskFor = (things: number): number => -1 >>> Math.clz32((BITS_PER_THING * things) | 1);
