import type { Rectangle } from '@sims/core/internal';

/** In pixels. A shorter drag is a click or a tap, and draws nothing. */
const SHORTEST_DRAG = 6;

/** In pixels, from the map's lower left corner. It may lie off the map. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The cells that a drag covers, if any, on a map of this size in pixels. */
export function draggedCells(
  from: Point,
  to: Point,
  size: { readonly width: number; readonly height: number },
  { columns, rows }: { readonly columns: number; readonly rows: number },
): Rectangle | undefined {
  if (Math.hypot(to.x - from.x, to.y - from.y) < SHORTEST_DRAG) return undefined;
  const [x, width] = covered(from.x / size.width, to.x / size.width, columns);
  const [y, height] = covered(from.y / size.height, to.y / size.height, rows);
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The cells between two places along one side, which are given as shares of that side. */
function covered(one: number, other: number, cells: number): [first: number, count: number] {
  const first = Math.max(0, Math.floor(Math.min(one, other) * cells));
  const last = Math.min(cells - 1, Math.floor(Math.max(one, other) * cells));
  return [first, last - first + 1];
}
