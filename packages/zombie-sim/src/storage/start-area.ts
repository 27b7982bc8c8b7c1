import type { Rng } from '@sims/core';
import type { Rectangle } from '@sims/core/internal';
import type { ZombieParams } from '../params';
import type { Thing } from '../view';
import { cellAt } from './cell';

/** Where one kind of thing may start, as rectangles that do not overlap. */
export class StartArea {
  readonly cells: number;
  /** By piece, the cells of all the pieces up to it. */
  private readonly ends: number[] = [];

  constructor(private readonly pieces: readonly Rectangle[]) {
    let cells = 0;
    for (const { width, height } of pieces) {
      cells += width * height;
      this.ends.push(cells);
    }
    this.cells = cells;
  }

  /** One of its cells, each with equal chance. */
  draw(rng: Rng): number {
    const piece = this.pieces.length === 1 ? 0 : this.pieceOf(rng.below(this.cells));
    const { x, y, width, height } = this.pieces[piece]!;
    return cellAt(x + rng.below(width), y + rng.below(height));
  }

  private pieceOf(cell: number): number {
    let low = 0;
    let high = this.ends.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle]! > cell) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** Where each kind of thing may start. */
export type StartAreas = Readonly<Record<Thing, StartArea>>;

/** Each kind's own area or the whole map, less the walls that stand from the set-up. */
export function startAreasOf({ start, walls, width, height }: ZombieParams): StartAreas {
  const standing = Object.values(walls).filter(({ at }) => !at);
  const freePartOf = (area: Rectangle): StartArea =>
    new StartArea(standing.length > 0 ? [...between(standing, area)] : [area]);
  const wholeMap = freePartOf({ x: 0, y: 0, width, height });
  const areaOf = (own: Rectangle | undefined): StartArea => (own ? freePartOf(own) : wholeMap);
  return {
    humans: areaOf(start.humans),
    zombies: areaOf(start.zombies),
    food: areaOf(start.food),
    water: areaOf(start.water),
    medkits: areaOf(start.medkits),
  };
}

/** Cuts the area into strips wherever a wall begins or ends, and gives the gaps in each, from the south-west. */
function* between(walls: Rectangle[], area: Rectangle): Generator<Rectangle> {
  const [east, north] = [area.x + area.width, area.y + area.height];
  const edges = walls.flatMap(({ y, height }) => [y, y + height]).filter((y) => y > area.y && y < north);
  walls.sort((first, second) => first.x - second.x);
  let y = area.y;
  for (const top of new Set([...edges.sort((first, second) => first - second), north])) {
    let x = area.x;
    for (const wall of walls) {
      if (wall.y > y || wall.y + wall.height <= y || wall.x >= east) continue;
      if (wall.x > x) yield { x, y, width: wall.x - x, height: top - y };
      x = Math.max(x, wall.x + wall.width);
    }
    if (x < east) yield { x, y, width: east - x, height: top - y };
    y = top;
  }
}
