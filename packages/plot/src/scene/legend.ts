import type { Scene } from '@sims/core';
import { formatNumber, type MarkerShape, type SceneRaster } from '@sims/core/internal';
import { shortNumber } from '../charts/text-room';
import { colorScaleOf } from './color-scale';
import { MOST_EDGES } from './paint-edges';

/** One entry of a scene's legend. */
export type SceneKey = { readonly label: string } & (
  | {
      readonly kind: 'marker';
      readonly color: string;
      readonly count: string;
      readonly shape: MarkerShape;
      readonly size: number;
    }
  | { readonly kind: 'line'; readonly color: string; readonly count: string }
  | { readonly kind: 'ground'; readonly color: string }
  | { readonly kind: 'scale'; readonly colors: readonly string[]; readonly min: string; readonly max: string }
);

/** What a scene's legend says, for a picture or for a page that sets it as text. */
export function legendOf({ layers, edges = [], areas = [], raster }: Scene): SceneKey[] {
  return [
    ...layers.map(({ label, color, shape, size, x }): SceneKey => ({
      kind: 'marker',
      label,
      color,
      shape,
      size,
      count: formatNumber(x.length),
    })),
    ...edges.map(({ label, color, from }): SceneKey => ({
      kind: 'line',
      label,
      color,
      count: edgeCount(from.x.length),
    })),
    ...areas.map(({ label, color }): SceneKey => ({ kind: 'ground', label, color })),
    ...(raster ? rasterKeys(raster) : []),
  ];
}

function edgeCount(count: number): string {
  return (count > MOST_EDGES ? `${formatNumber(MOST_EDGES)} of ` : '') + formatNumber(count);
}

function rasterKeys(raster: SceneRaster): SceneKey[] {
  const { min, max, shades } = colorScaleOf(raster);
  const colors = shades.map((shade) => `rgb(${shade.join()})`);
  if (raster.names)
    return raster.names.map((label, index) => ({ kind: 'ground', label, color: colors[index]! }));
  return [{ kind: 'scale', label: raster.label, colors, min: shortNumber(min), max: shortNumber(max) }];
}
