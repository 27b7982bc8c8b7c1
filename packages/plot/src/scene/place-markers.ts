import type { Scene } from '@sims/core';
import type { SceneLayer } from '@sims/core/internal';
import { centreOf, type MapLayout } from './layout';
import type { Marker, Point } from './surface';

const LARGEST = 26;
/** Where there is no cell to fill. */
const LARGEST_AT_A_POINT = 12;
/** On a wide map a marker outgrows its cell rather than vanish. */
const LEGIBLE = 9;
/** The share of the map that markers may cover. */
const COVER = 0.3;

/** The width of an ordinary marker, in pixels. */
export function markerSize(scene: Scene, map: MapLayout): number {
  const things = scene.layers.reduce((total, { x }) => total + x.length, 0);
  const fitsCell = Math.max(LEGIBLE, 0.8 * Math.min(map.cellWidth, map.cellHeight));
  const largest = scene.continuous ? LARGEST_AT_A_POINT : Math.min(LARGEST, fitsCell);
  return Math.min(largest, Math.sqrt((COVER * map.width * map.height) / things));
}

/** The markers of each layer. A thing whose place is NaN has none. */
export function placeMarkers(scene: Scene, map: MapLayout, size: number): Marker[][] {
  const layers = scene.continuous ? atPoints(scene, map, size) : inCells(scene, map, size);
  return layers.map((markers) => markers.filter(({ x, y }) => Number.isFinite(x + y)));
}

function atPoints(scene: Scene, map: MapLayout, size: number): Marker[][] {
  return scene.layers.map((layer) =>
    Array.from(layer.x, (_, index) => {
      const [x, y] = centreOf(map, layer.x[index]!, layer.y[index]!);
      return { x, y, size: layer.size * size, heading: headingOf(layer, index, map) };
    }),
  );
}

/** Things that share a cell are set side by side in it, so that none is hidden. */
function inCells(scene: Scene, map: MapLayout, size: number): Marker[][] {
  const cells = new Map<number, { things: number; placed: number }>();
  const cellOf = (x: number, y: number): { things: number; placed: number } => {
    const key = y * scene.width + x;
    if (!cells.has(key)) cells.set(key, { things: 0, placed: 0 });
    return cells.get(key)!;
  };
  for (const { x, y } of scene.layers) {
    for (let index = 0; index < x.length; index++) cellOf(x[index]!, y[index]!).things++;
  }

  const room = { width: Math.max(map.cellWidth, size), height: Math.max(map.cellHeight, size) };
  return scene.layers.map((layer) =>
    Array.from(layer.x, (x, index) => {
      const y = layer.y[index]!;
      const cell = cellOf(x, y);
      const across = Math.min(cell.things, Math.ceil(Math.sqrt((cell.things * room.width) / room.height)));
      const down = Math.ceil(cell.things / across);
      const place = cell.placed++;
      const fitsPlace = 0.8 * Math.min(room.width / across, room.height / down);
      const [centreX, centreY] = centreOf(map, x, y);
      return {
        x: centreX + (((place % across) + 0.5) / across - 0.5) * room.width,
        y: centreY + ((Math.floor(place / across) + 0.5) / down - 0.5) * room.height,
        size: layer.size * Math.min(size, Math.max(fitsPlace, LEGIBLE)),
        heading: headingOf(layer, index, map),
      };
    }),
  );
}

function headingOf({ heading }: SceneLayer, index: number, map: MapLayout): Point | undefined {
  if (!heading) return undefined;
  const right = heading.x[index]! * map.cellWidth;
  const down = -heading.y[index]! * map.cellHeight;
  const length = Math.hypot(right, down);
  return length > 0 && length < Infinity ? [right / length, down / length] : undefined;
}
