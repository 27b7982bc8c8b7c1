import type { Rectangle } from '@sims/core/internal';
import type { WallView } from '../view';
import type { Obstacles } from '../world';

/** A map of any size is cut into at most 128 blocks a side, each of at least 8 cells. */
const MOST_BLOCKS_BITS = 7;
const SMALLEST_BLOCK_BITS = 3;
const NO_WALLS: readonly Rectangle[] = [];

/** Some walls, listed by the blocks that they touch, so that a walk asks only those near it. It is frozen, for forks to share. */
export class Walls implements Obstacles {
  /** From a cell to its block. */
  private readonly shift: number;
  private readonly columns: number;
  private readonly blocks: (readonly Rectangle[])[];
  /** By corner of a block, how many are listed to its south-west. Four of these show that most walks meet none. */
  private readonly sums: Int32Array;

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
        for (let column = wall.x >> shift; column <= (wall.x + wall.width - 1) >> shift; column++) {
          const block = row * columns + column;
          blocks[block] ??= [];
          blocks[block].push(wall);
        }
      }
    }
    this.shift = shift;
    this.columns = columns;
    this.blocks = blocks.map((walls) => walls ?? NO_WALLS);
    this.sums = cornerSums(this.blocks, columns);
    Object.freeze(this);
  }

  stepsFrom(x: number, y: number, dx: number, dy: number, steps: number): number {
    const { shift, columns, sums } = this;
    const across = Math.imul(dx, steps);
    const up = Math.imul(dy, steps);
    const west = (x + negativePart(across)) >> shift;
    const east = ((x + across - negativePart(across)) >> shift) + 1;
    const south = (y + negativePart(up)) >> shift;
    const north = ((y + up - negativePart(up)) >> shift) + 1;
    const below = south * (columns + 1);
    const above = north * (columns + 1);
    if (sums[above + east]! - sums[above + west]! === sums[below + east]! - sums[below + west]!) return steps;

    for (let row = south; row < north; row++) {
      for (let column = west; column < east; column++) {
        for (const wall of this.blocks[row * columns + column]!)
          steps = stepsBefore(wall, x, y, dx, dy, steps);
      }
    }
    return steps;
  }
}

/** `Math.min(value, 0)` without its branch, which a random walk would have the processor guess wrong. */
const negativePart = (value: number): number => value & (value >> 31);

function cornerSums(blocks: readonly (readonly Rectangle[])[], columns: number): Int32Array {
  const sums = new Int32Array((columns + 1) * (blocks.length / columns + 1));
  blocks.forEach(({ length }, block) => {
    const southWest = block + Math.floor(block / columns);
    const northWest = southWest + columns + 1;
    sums[northWest + 1] = length + sums[northWest]! + sums[southWest + 1]! - sums[southWest]!;
  });
  return sums;
}

function stepsBefore(wall: Rectangle, x: number, y: number, dx: number, dy: number, steps: number): number {
  const enters = Math.max(firstInside(x, dx, wall.x, wall.width), firstInside(y, dy, wall.y, wall.height));
  // At 0 or less the wall is behind the walker, or rose on it and lets it walk out.
  if (enters < 1 || enters > steps) return steps;
  return covers(wall, x + Math.imul(dx, enters), y + Math.imul(dy, enters)) ? enters - 1 : steps;
}

/** The step at which a walk along one axis reaches a span, if it ever does. */
function firstInside(from: number, direction: number, start: number, length: number): number {
  if (direction === 0) return 0;
  return direction > 0 ? start - from : from - (start + length - 1);
}

function covers(wall: Rectangle, x: number, y: number): boolean {
  return x >= wall.x && x < wall.x + wall.width && y >= wall.y && y < wall.y + wall.height;
}
