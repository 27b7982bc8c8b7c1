import type { Scene } from '@sims/core';
import { formatNumber, invalidArgument, type Coordinates, type SceneRaster } from '@sims/core/internal';

/** A bitmap's pixel is a byte, and one value of it is for a blank. */
const MOST_KINDS = 255;

/** Throws `INVALID_ARGUMENT` for a scene that cannot be drawn. */
export function checkScene(scene: Scene): void {
  const { width, height, continuous, layers, edges = [], raster } = scene;
  const shortest = Math.min(width, height);
  if (continuous && !(shortest > 0)) refuse(`A scene must be more than 0 × 0, not ${width} × ${height}.`);
  if (!continuous && !(shortest >= 1)) refuse(`A scene must be at least 1 × 1, not ${width} × ${height}.`);
  for (const layer of layers) {
    if (!areEven([layer])) refuse(`The layer ${layer.label} needs a y for every x.`);
    if (!areEven([layer, layer.heading ?? layer]))
      refuse(`The layer ${layer.label} needs a heading for every x.`);
  }
  for (const { label, from, to } of edges)
    if (!areEven([from, to])) refuse(`The edges ${label} need an x and a y at both ends of each.`);
  if (raster) checkRaster(scene, raster);
}

function checkRaster({ width, height }: Scene, { label, values, names }: SceneRaster): void {
  if (![width, height].every(Number.isInteger) || values.length !== width * height)
    refuse(
      `The raster ${label} needs a value for each of ${width} × ${height} cells, and has ${formatNumber(values.length)}.`,
    );
  if (!names) return;
  if (names.length > MOST_KINDS) refuse(`The raster ${label} can have at most ${MOST_KINDS} names.`);
  for (let index = 0; index < values.length; index++) {
    const value = values[index]!;
    if (names[value] === undefined && !Number.isNaN(value))
      refuse(`The raster ${label} has no name for the value ${value}.`);
  }
}

function areEven(all: readonly Coordinates[]): boolean {
  return new Set(all.flatMap(({ x, y }) => [x.length, y.length])).size === 1;
}

function refuse(message: string): never {
  throw invalidArgument(message);
}
