import type { ScaleOptions } from '@observablehq/plot';
import { extent, nice, ticks, tickStep } from 'd3-array';
import { FONT_SIZE, labelText, textWidth, widest } from './text-room';

/** What a panel takes from one of its axes. */
export interface Axis {
  readonly scale: ScaleOptions;
  /** The pixels that its ticks and its name need, across it. */
  readonly margin: number;
  /** And past the end of the plot, along it. */
  readonly overhang: number;
}

const TICK = 10;
/** Between the name of an axis and the edge of its picture. */
export const EDGE = 8;
export const NAME_ROOM = FONT_SIZE + 12;
const MOST_TICKS = 8;
/** Between two labels along the bottom. */
const TICK_GAP = 12;
const UPRIGHT_TICK_ROOM = 45;
/** A label that needs more has an exponent. */
const MOST_DIGITS = 14;
const MOST_PLACES = 6;

interface NumberAxis {
  readonly label: string;
  readonly values: readonly number[];
  /** Default: round numbers that hold the values. */
  readonly range?: readonly [number, number] | undefined;
  /** In pixels. */
  readonly length: number;
  readonly isUpright?: boolean;
}

/** As many ticks as have room, and none between whole numbers if the values are such. */
export function numberAxis({ label, values, range, length, isUpright = false }: NumberAxis): Axis {
  const [least = 0, most = 1] = range ?? extent(values);
  const padding = most > least ? 0 : Math.abs(least) / 10 || 1;
  const keepsRange = range !== undefined && !isUpright && padding === 0;
  const [low, high] = keepsRange ? range : nice(least - padding, most + padding, MOST_TICKS);
  const isWhole = !isUpright && values.every(Number.isInteger);

  const ticksFor = (count: number): Ticks => {
    const format = tickFormat(low, high, count);
    const at = ticks(low, high, count).filter((value) => !isWhole || Number.isInteger(value));
    return { at, format, width: widest(at.map(format)) };
  };
  const fittingTicks = (count: number): Ticks => {
    const tried = ticksFor(count);
    const isCrowded = tried.at.length * (tried.width + TICK_GAP) > length;
    return isCrowded && count > 1 ? fittingTicks(count - 1) : tried;
  };
  const { at, format, width } = isUpright
    ? ticksFor(Math.max(2, length / UPRIGHT_TICK_ROOM))
    : fittingTicks(MOST_TICKS);
  return {
    scale: { ...named(label), type: 'linear', domain: [low, high], ticks: at, tickFormat: format },
    margin: TICK + (isUpright ? width : FONT_SIZE) + NAME_ROOM,
    overhang: (width + TICK_GAP) / 2,
  };
}

/** Along the bottom, for values above 0, with ticks at as many powers of ten as have room. */
export function logAxis({ label, values, length }: NumberAxis): Axis {
  const [least = 1, most = 10] = extent(values);
  const first = Math.floor(Math.log10(least));
  const last = Math.max(first + 1, Math.ceil(Math.log10(most)));
  const powers = Array.from({ length: last - first + 1 }, (_, index) => Number(`1e${first + index}`));
  const isShort = Math.max(-first, last) <= MOST_PLACES;
  const format = (value: number): string =>
    isShort ? value.toLocaleString('en-US', { maximumFractionDigits: MOST_PLACES }) : value.toExponential();
  const width = widest(powers.map(format));
  const every = Math.ceil((powers.length * (width + TICK_GAP)) / length);
  const at = powers.filter((_, index) => index % every === 0);
  return {
    scale: {
      ...named(label),
      type: 'log',
      domain: [powers[0], powers.at(-1)],
      ticks: at,
      tickFormat: format,
    },
    margin: TICK + FONT_SIZE + NAME_ROOM,
    overhang: (width + TICK_GAP) / 2,
  };
}

interface Ticks {
  readonly at: number[];
  readonly format: (value: number) => string;
  /** Of the widest label. */
  readonly width: number;
}

/** With just the decimal places that tell about `count` ticks apart. */
function tickFormat(low: number, high: number, count: number): Ticks['format'] {
  const places = Math.max(0, -Math.floor(Math.log10(tickStep(low, high, count))));
  const digits = places + Math.log10(Math.max(1, -low, high));
  if (digits > MOST_DIGITS || places > MOST_PLACES)
    return (value) => Number(value.toPrecision(12)).toExponential();
  return (value) => value.toLocaleString('en-US', { maximumFractionDigits: places });
}

/** Names along the bottom, `step` pixels apart. They stand upright if they would run together. */
export function nameAxis(label: string, names: readonly string[], step: number): Axis {
  const width = widest(names);
  const stands = width + 6 > step;
  const every = Math.ceil((FONT_SIZE + 2) / step);
  const shown = names.filter((_, index) => index % every === 0);
  return {
    scale: { ...named(label), domain: names, ticks: shown, tickRotate: stands ? -90 : 0 },
    margin: TICK + (stands ? width + 4 : FONT_SIZE) + NAME_ROOM,
    overhang: 8,
  };
}

/** An upright axis has its name along it, or above it if that is too long. Gives the panel's options. */
export function upright(
  { scale, margin }: Axis,
  height: number,
): { y: ScaleOptions; marginLeft: number; marginTop: number } {
  const fits = textWidth(scale.label ?? '') <= height;
  const marginLeft = fits ? margin + EDGE : margin - NAME_ROOM + EDGE;
  return {
    y: { ...scale, labelAnchor: fits ? 'center' : 'top', labelOffset: marginLeft - EDGE },
    marginLeft,
    marginTop: fits ? TICK : TICK + NAME_ROOM,
  };
}

export function named(label: string): ScaleOptions {
  return { label: labelText(label), labelAnchor: 'center', labelArrow: 'none' };
}
