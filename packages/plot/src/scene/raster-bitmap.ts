import type { Scene } from '@sims/core';
import type { SceneRaster } from '@sims/core/internal';
import { PAPER } from '../theme';
import { colorScaleOf, rgbOf } from './color-scale';
import type { Bitmap, Box } from './surface';

/**
 * A pixel for each cell, or as many as the map has. A pixel that covers several cells shows their mean, or of
 * kinds, which have none, the first.
 */
export function rasterBitmap(scene: Scene, raster: SceneRaster, map: Box): Bitmap {
  const { values, names } = raster;
  const { min, max, shades } = colorScaleOf(raster);
  const width = Math.min(scene.width, map.width);
  const height = Math.min(scene.height, map.height);
  const columns = firstCells(scene.width, width);
  const rows = firstCells(scene.height, height);

  const meanAt = (across: number, up: number): number => {
    let sum = 0;
    let count = 0;
    for (let y = rows[up]!; y < rows[up + 1]!; y++) {
      for (let x = columns[across]!; x < columns[across + 1]!; x++) {
        const value = values[y * scene.width + x]!;
        if (Number.isNaN(value)) continue;
        sum += value;
        count++;
      }
    }
    return sum / count;
  };

  const blank = shades.length;
  const shadesAUnit = names ? 1 : (shades.length - 1) / (max - min);
  const pixels = new Uint8Array(width * height);
  for (let up = 0; up < height; up++) {
    for (let across = 0; across < width; across++) {
      const value = names ? values[rows[up]! * scene.width + columns[across]!]! : meanAt(across, up);
      const shade = Math.max(0, Math.min(blank - 1, Math.round((value - min) * shadesAUnit)));
      pixels[(height - 1 - up) * width + across] = Number.isNaN(shade) ? blank : shade;
    }
  }
  return { width, height, pixels, palette: [...shades, rgbOf(PAPER)] };
}

/** The first cell under each pixel, and then the count of cells. */
function firstCells(cells: number, pixels: number): Uint32Array {
  return Uint32Array.from({ length: pixels + 1 }, (_, pixel) => Math.floor((pixel * cells) / pixels));
}
