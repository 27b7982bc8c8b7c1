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
const MOST_DIGITS = 14;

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
  const spare = most > least ? 0 : Math.abs(least) / 10 || 1;
  const [low, high] = range && !isUpright && !spare ? range : nice(least - spare, most + spare, 8);
  const isWhole = values.every(Number.isInteger) && !isUpright;
  for (let count = isUpright ? Math.max(2, length / 45) : 8; ; count--) {
    const places = Math.max(0, -Math.floor(Math.log10(tickStep(low, high, count))));
    const digits = places + Math.log10(Math.max(1, -low, high));
    const tickFormat = (value: number): string =>
      digits > MOST_DIGITS || places > 6
        ? Number(value.toPrecision(12)).toExponential()
        : value.toLocaleString('en-US', { maximumFractionDigits: places });
    const at = ticks(low, high, count).filter((value) => !isWhole || Number.isInteger(value));
    const width = widest(at.map(tickFormat));
    if (!isUpright && count > 1 && at.length * (width + 12) > length) continue;
    return {
      scale: { ...named(label), type: 'linear', domain: [low, high], ticks: at, tickFormat },
      margin: TICK + (isUpright ? width : FONT_SIZE) + NAME_ROOM,
      overhang: width / 2 + 6,
    };
  }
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
