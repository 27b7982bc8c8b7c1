import type { Rectangle, Rng } from '@sims/core';
import type { ZombieParams } from '../params';
import type { Thing } from '../view';
import { cellAt } from './cell';

/** Where one kind of thing may start, as rectangles that do not overlap. */
export class Ground {
  readonly cells: number;
  /** By piece, the cells of all the pieces up to it. */
  private readonly ends: number[];

  constructor(private readonly pieces: readonly Rectangle[]) {
    let cells = 0;
    this.ends = pieces.map(({ width, height }) => (cells += width * height));
    this.cells = cells;
  }

  /** One of its cells, each with equal chance. */
  draw(rng: Rng): number {
    const { x, y, width, height } =
      this.pieces[this.ends.length === 1 ? 0 : this.pieceOf(rng.below(this.cells))]!;
    return cellAt(x + rng.below(width), y + rng.below(height));
  }

  private pieceOf(cell: number): number {
    let [low, high] = [0, this.ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle]! > cell) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** Its start area or the whole map, less the walls that stand from the set-up. */
export function groundFor(thing: Thing, { start, walls, width, height }: ZombieParams): Ground {
  let pieces = [start[thing] ?? { x: 0, y: 0, width, height }];
  for (const wall of Object.values(walls))
    if (!wall.at) pieces = pieces.flatMap((piece) => without(piece, wall));
  return new Ground(pieces);
}

/** What is left of an area: below the wall, above it, and to its left and right. */
function without(area: Rectangle, wall: Rectangle): Rectangle | Rectangle[] {
  const { x, y, width, height } = area;
  const left = Math.max(x, wall.x);
  const right = Math.min(x + width, wall.x + wall.width);
  const bottom = Math.max(y, wall.y);
  const top = Math.min(y + height, wall.y + wall.height);
  if (left >= right || bottom >= top) return area;
  return [
    { x, y, width, height: bottom - y },
    { x, y: top, width, height: y + height - top },
    { x, y: bottom, width: left - x, height: top - bottom },
    { x: right, y: bottom, width: x + width - right, height: top - bottom },
  ].filter((piece) => piece.width > 0 && piece.height > 0);
}
