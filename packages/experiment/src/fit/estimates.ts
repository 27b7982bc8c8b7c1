import { quantile } from 'd3-array';
import type { FitAnswer } from '../study/fit-types';
import { clamp, type Space } from '../study/space';
import type { Place } from './region';

/**
 * What a 95% interval leaves out at each end of the sample. That is less than 2.5%, since the sample is a little too
 * narrow: it is of limited size, and from a region that has been cut down to it.
 */
const TAIL = 0.01;
/** The data say little of a parameter whose interval is this much of its range. */
const VAGUE = 0.75;
/** Of an interval's width. */
const DIGITS = 4;
/** Hides the error that a product of doubles has in its last digit. */
const SURE_DIGITS = 15;

/** Each parameter's median and 95% interval, from a sample of their distribution. */
export function estimatesOf(places: readonly Place[], space: Space): Pick<FitAnswer, 'params' | 'vague'> {
  const valuesAt = (share: number): number[] =>
    space.valuesAt(space.ranges.map((_, axis) => quantile(places, share, (place) => place[axis])!));
  const lows = valuesAt(TAIL);
  const medians = valuesAt(0.5);
  const highs = valuesAt(1 - TAIL);

  const params = space.ranges.map((range, axis) => {
    const width = highs[axis]! - lows[axis]!;
    const rounded = (value: number, round: (scaled: number) => number): number =>
      range.whole ? value : clamp(roundedTo(value, width, round), range.low, range.high);
    const estimate = {
      value: rounded(medians[axis]!, Math.round),
      low: rounded(lows[axis]!, Math.floor),
      high: rounded(highs[axis]!, Math.ceil),
    };
    return [range.name, estimate] as const;
  });

  const widths = widthsInCube(lows, highs, space);
  const fullWidths = widthsInCube(
    space.ranges.map(({ low }) => low),
    space.ranges.map(({ high }) => high),
    space,
  );
  const vague = space.ranges.filter((_, axis) => widths[axis]! >= VAGUE * fullWidths[axis]!);
  return { params: Object.fromEntries(params), vague: vague.map(({ name }) => name) };
}

function widthsInCube(lows: readonly number[], highs: readonly number[], space: Space): number[] {
  const from = space.placeOf(lows);
  return space.placeOf(highs).map((to, axis) => to - from[axis]!);
}

/** A value that is small beside the width keeps as many digits of its own, which a logarithmic range needs. */
function roundedTo(value: number, width: number, round: (scaled: number) => number): number {
  const size = Math.min(width, Math.abs(value));
  if (size === 0) return value;
  const grain = 10 ** (Math.floor(Math.log10(size)) + 1 - DIGITS);
  return Number((round(value / grain) * grain).toPrecision(SURE_DIGITS));
}
