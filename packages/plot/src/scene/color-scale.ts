import { invalidArgument, quote, type SceneRaster } from '@sims/core/internal';
import { rgb } from 'd3-color';
import { PAPER, SERIES_COLORS } from '../theme';
import type { Rgb } from './surface';

const DEFAULT_COLORS = [PAPER, '#4f9d55'];
/** Enough to look smooth, and few enough for a GIF's palette. */
const SHADES = 64;
const WHITE = 255;

/** The colours of a raster, for values at even steps from `min` to `max`. */
export interface ColorScale {
  readonly min: number;
  readonly max: number;
  readonly shades: readonly Rgb[];
}

export function colorScaleOf(raster: SceneRaster): ColorScale {
  const { names, label } = raster;
  const { colors = names ? [PAPER, ...SERIES_COLORS] : DEFAULT_COLORS } = raster;
  const needed = names?.length ?? 2;
  if (colors.length < needed) throw invalidArgument(`The raster ${label} needs at least ${needed} colours.`);
  const stops = colors.map(rgbOf);
  if (names) return { min: 0, max: names.length - 1, shades: stops.slice(0, names.length) };
  const shades = Array.from({ length: SHADES }, (_, shade) => blend(stops, shade / (SHADES - 1)));
  return { ...endsOf(raster), shades };
}

function endsOf({ label, values, min, max }: SceneRaster): { min: number; max: number } {
  let least = 0;
  let most = -Infinity;
  const needsValues = min === undefined || max === undefined;
  for (let index = 0; needsValues && index < values.length; index++) {
    const value = values[index]!;
    if (!Number.isFinite(value)) continue;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const low = min ?? least;
  const high = max ?? Math.max(low, most);
  if (!(Number.isFinite(high - low) && low <= high))
    throw invalidArgument(`The raster ${label} cannot have a scale from ${low} to ${high}.`);
  return { min: low, max: high > low ? high : low + 1 };
}

/** As it looks on white paper. */
export function rgbOf(color: string): Rgb {
  const { r, g, b, opacity } = rgb(color);
  if (opacity === 0) return [WHITE, WHITE, WHITE];
  if (Number.isNaN(r + g + b))
    throw invalidArgument(`A raster takes colours such as green or #4f9d55, not ${quote(color)}.`);
  return blend(
    [
      [WHITE, WHITE, WHITE],
      [r, g, b],
    ],
    opacity,
  );
}

function blend(stops: readonly Rgb[], share: number): Rgb {
  const place = share * (stops.length - 1);
  const before = Math.min(Math.floor(place), stops.length - 2);
  const [from, to] = [stops[before]!, stops[before + 1]!];
  return from.map((part, index) => Math.round(part + (to[index]! - part) * (place - before))) as Rgb;
}
