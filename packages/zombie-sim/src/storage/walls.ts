import type { Rectangle } from '@sims/core';
import type { WallView } from '../view';
import type { Obstacles } from '../world';

/** A map of any size is cut into at most 64 blocks a side, each of at least 16 cells. */
const MOST_BLOCKS_BITS = 6;
const SMALLEST_BLOCK_BITS = 4;
const NO_WALLS: readonly Rectangle[] = [];

/** Some walls, listed by the blocks that they touch, so that a walk asks only those near it. It is frozen, for forks to share. */
export class Walls implements Obstacles {
  /** From a cell to its block. */
  private readonly shift: number;
  private readonly columns: number;
  private readonly blocks: (readonly Rectangle[])[];

  constructor(
    readonly standing: readonly WallView[],
    width: number,
    height: number,
  ) {
    const shift = Math.max(SMALLEST_BLOCK_BITS, 32 - Math.clz32(Math.max(width, height)) - MOST_BLOCKS_BITS);
    const columns = (width >> shift) + 1;
    const blocks = new Array<Rectangle[] | undefined>(columns * ((height >> shift) + 1)).fill(undefined);
    for (const wall of standing) {
      for (let row = wall.y >> shift; row <= (wall.y + wall.height - 1) >> shift; row++) {
        for (let column = wall.x >> shift; column <= (wall.x + wall.width - 1) >> shift; column++)
          (blocks[row * columns + column] ??= []).push(wall);
      }
    }
    this.shift = shift;
    this.columns = columns;
    this.blocks = blocks.map((walls) => walls ?? NO_WALLS);
    Object.freeze(this);
  }

  stepsFrom(x: number, y: number, dx: number, dy: number, steps: number): number {
    const { shift, columns, blocks } = this;
    const toX = x + Math.imul(dx, steps);
    const toY = y + Math.imul(dy, steps);
    for (let row = Math.min(y, toY) >> shift; row <= Math.max(y, toY) >> shift; row++) {
      for (let column = Math.min(x, toX) >> shift; column <= Math.max(x, toX) >> shift; column++) {
        for (const wall of blocks[row * columns + column]!) {
          const enters = Math.max(
            firstInside(x, dx, wall.x, wall.width),
            firstInside(y, dy, wall.y, wall.height),
          );
          // At 0 or less the wall is behind the walker, or rose on it and lets it walk out.
          if (enters < 1 || enters > steps) continue;
          if (covers(wall, x + Math.imul(dx, enters), y + Math.imul(dy, enters))) steps = enters - 1;
        }
      }
    }
    return steps;
  }
}

/** The step at which a walk along one axis reaches a span, if it ever does. */
function firstInside(from: number, direction: number, start: number, length: number): number {
  return direction > 0 ? start - from : direction < 0 ? from - (start + length - 1) : 0;
}

function covers(wall: Rectangle, x: number, y: number): boolean {
  return x >= wall.x && x < wall.x + wall.width && y >= wall.y && y < wall.y + wall.height;
}
