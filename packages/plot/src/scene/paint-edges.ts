import type { SceneEdges } from '@sims/core/internal';
import { range } from 'd3-array';
import { centreOf, type MapLayout } from './layout';
import type { Line, Surface } from './surface';

/** More would show nothing more, and make a large file. */
export const MOST_EDGES = 20_000;
/** With more than these, lines are thin. */
const FEW_EDGES = 500;
const WIDTHS = { few: 1, many: 0.4 };

export function paintEdges(surface: Surface, { from, to, color }: SceneEdges, map: MapLayout): void {
  const count = from.x.length;
  const drawn = Math.min(count, MOST_EDGES);
  const lines = range(drawn)
    .map((nth) => Math.floor((nth * count) / drawn))
    .map((at): Line => [centreOf(map, from.x[at]!, from.y[at]!), centreOf(map, to.x[at]!, to.y[at]!)])
    .filter((line) => line.flat().every(Number.isFinite));
  surface.lines(lines, color, count > FEW_EDGES ? WIDTHS.many : WIDTHS.few);
}
