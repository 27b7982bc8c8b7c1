import type { PlotOptions, ScaleOptions } from '@observablehq/plot';
import { extent, nice, ticks, tickStep } from 'd3-array';
import { FONT_SIZE, labelText, LINE_HEIGHT, tallest, textWidth, widest, wrapped } from './text-room';

export type Panel = PlotOptions & { readonly width: number; readonly height: number };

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
/** Enough for half the label of most ticks. */
export const RIGHT_MARGIN = 20;
/** Around the name of an axis. */
const NAME_GAP = 10;
const NAME_ROOM = LINE_HEIGHT + NAME_GAP;
const MOST_TICKS = 8;
/** Between two labels along the bottom. */
const TICK_GAP = 12;
const UPRIGHT_TICK_ROOM = 45;
/** A label that needs more has an exponent. */
const MOST_DIGITS = 14;
const MOST_PLACES = 6;
/** A name that stands under its column wraps at this length, if the column is wide enough. */
const STANDING_LENGTH = 150;
const ROW_NAMES = { width: 260, share: 0.36 };

interface NumberAxis {
  readonly label: string;
  readonly values: readonly number[];
  /** Default: round numbers that hold the values. */
  readonly range?: readonly [number, number] | undefined;
  /** In pixels. */
  readonly length: number;
}

/** Along the bottom, with as many ticks as have room, and none between whole numbers if the values are such. */
export function numberAxis({ label, values, range, length }: NumberAxis): Axis {
  const [low, high] = range && range[1] > range[0] ? range : roundEnds(range ?? values);
  const isWhole = values.every(Number.isInteger);
  const fittingTicks = (count: number): Ticks => {
    const format = tickFormat(low, high, count);
    const at = ticks(low, high, count).filter((value) => !isWhole || Number.isInteger(value));
    const width = widest(at.map(format));
    const apart = at.length > 1 ? (length * (at[1]! - at[0]!)) / (high - low) : length;
    return apart < width + TICK_GAP && count > 1 ? fittingTicks(count - 1) : { at, format, width };
  };
  const { at, format, width } = fittingTicks(MOST_TICKS);
  const name = wrapped(label, length);
  return {
    scale: { ...named(name), type: 'linear', domain: [low, high], ticks: at, tickFormat: format },
    margin: TICK + FONT_SIZE + roomFor(name),
    overhang: (width + TICK_GAP) / 2,
  };
}

/** Up the left side of a chart that is `chartWidth` wide. */
export function uprightAxis({ label, values, range, length }: NumberAxis, chartWidth: number): Upright {
  const [low, high] = roundEnds(range ?? values);
  const count = Math.max(2, length / UPRIGHT_TICK_ROOM);
  const format = tickFormat(low, high, count);
  const at = ticks(low, high, count);
  const scale = { type: 'linear', domain: [low, high], ticks: at, tickFormat: format, grid: true } as const;
  return upright({ label, scale, tickWidth: widest(at.map(format)), length }, chartWidth);
}

function roundEnds(values: readonly number[]): [low: number, high: number] {
  const [least = 0, most = 1] = extent(values);
  const padding = most > least ? 0 : Math.abs(least) / 10 || 1;
  return nice(least - padding, most + padding, MOST_TICKS);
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
  const name = wrapped(label, length);
  return {
    scale: {
      ...named(name),
      type: 'log',
      domain: [powers[0], powers.at(-1)],
      ticks: at,
      tickFormat: format,
    },
    margin: TICK + FONT_SIZE + roomFor(name),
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

/** The least width of a column that one of these names can stand under without being very long. */
export function columnWidthFor(names: readonly string[]): number {
  return tallest(names.map((name) => wrapped(name, STANDING_LENGTH)));
}

/** Names along the bottom, `step` pixels apart. They stand upright if a word would run into the next. */
export function nameAxis(label: string, names: readonly string[], step: number, nameWidth: number): Axis {
  const room = step - 6;
  const stands = widest(names.flatMap((name) => labelText(name).split(' '))) > room;
  const standingLength = columnWidthFor(names) <= step ? STANDING_LENGTH : Infinity;
  const format = (name: string): string => wrapped(name, stands ? standingLength : room);
  const shown = spaced(names, step);
  const texts = shown.map(format);
  const name = wrapped(label, nameWidth);
  return {
    scale: { ...named(name), domain: names, ticks: shown, tickFormat: format, tickRotate: stands ? -90 : 0 },
    margin: TICK + (stands ? widest(texts) + 4 : tallest(texts)) + roomFor(name),
    overhang: EDGE,
  };
}

/** The most pixels across for the name of a row, which leave most of the chart to its marks. */
export function rowWidthIn(chartWidth: number): number {
  return Math.min(ROW_NAMES.width, ROW_NAMES.share * chartWidth);
}

/** Those names that have room for a line of text, when all are `step` pixels apart. */
export function spaced(names: readonly string[], step: number): string[] {
  const every = Math.ceil(LINE_HEIGHT / step);
  return names.filter((_, index) => index % every === 0);
}

/** The options of a panel that come from its upright axis. */
export interface Upright {
  readonly y: ScaleOptions;
  readonly marginLeft: number;
  readonly marginTop: number;
}

/** A panel between two axes, but for its marks. `plotHeight` is without the margins. */
export function frameOf(across: Axis, up: Upright, width: number, plotHeight: number): Panel {
  return {
    ...up,
    x: across.scale,
    width,
    height: up.marginTop + plotHeight + across.margin,
    marginRight: Math.max(RIGHT_MARGIN, across.overhang),
    marginBottom: across.margin,
  };
}

interface UprightAxis {
  readonly label: string;
  readonly scale: ScaleOptions;
  /** Of the widest label of a tick. */
  readonly tickWidth: number;
  /** The pixels along it that its name may take. */
  readonly length: number;
}

/** An upright axis has its name along it, or above it if that is too long. */
export function upright({ label, scale, tickWidth, length }: UprightAxis, chartWidth: number): Upright {
  const isAlong = textWidth(labelText(label)) < length;
  const name = wrapped(label, isAlong ? length : chartWidth - 2 * EDGE);
  const marginLeft = EDGE + (isAlong ? NAME_ROOM : 0) + tickWidth + TICK;
  return {
    y: { ...scale, ...named(name), labelAnchor: isAlong ? 'center' : 'top', labelOffset: marginLeft - EDGE },
    marginLeft,
    marginTop: isAlong ? TICK : roomFor(name) + 4,
  };
}

function roomFor(name: string): number {
  return tallest([name]) + NAME_GAP;
}

function named(name: string): ScaleOptions {
  return { label: name, labelAnchor: 'center', labelArrow: 'none' };
}
