import { formatNumber } from '@sims/core/internal';
import { invalidPlan } from './errors';
import { isWholeBetween } from './option-types';
import { MOST_POINTS } from './points';

/** Fewer than a double has, so that 0.001 is not 0.0010000000000000002, on any engine. */
const DIGITS = 12;

/** `count` values from `low` to `high`, each the same multiple of the one before. Throws `INVALID_PLAN`. */
export function logSpaced(low: number, high: number, count: number): number[] {
  if (!(low > 0 && low < high && high < Infinity))
    throw invalidPlan(`A logarithmic range needs LOW above 0 and below HIGH, not ${low}..${high}.`);
  if (!isWholeBetween(count, 2, MOST_POINTS))
    throw invalidPlan(
      `A logarithmic range has a whole number of points from 2 to ${formatNumber(MOST_POINTS)}, not ${String(count)}.`,
    );
  const inner = Array.from({ length: count - 2 }, (_, index) =>
    alongLog(low, high, (index + 1) / (count - 1)),
  );
  return [low, ...inner.map((value) => Number(value.toPrecision(DIGITS))), high];
}

/** The value that lies `share` of the way from `low` to `high`, on a logarithmic scale. */
export function alongLog(low: number, high: number, share: number): number {
  return low ** (1 - share) * high ** share;
}
