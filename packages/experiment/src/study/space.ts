import { findSpec, formatNumber, quote, type ParamSpec } from '@sims/core/internal';
import { variedAs } from '@sims/files';
import { invalidPlan } from '../plan/errors';
import { alongLog } from '../plan/log-spaced';
import { roundTo } from '../plan/round-to';
import type { NamedRange, StudyRecord } from './record';
import type { Study } from './study';

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/**
 * The ranges of a study as a cube from 0 to 1 each way, each on its own scale. A point has `values` in the ranges,
 * and a `place` in the cube. A whole value has the cell that reaches up to the next one.
 */
export class Space {
  constructor(readonly ranges: StudyRecord['ranges']) {}

  get size(): number {
    return this.ranges.length;
  }

  /** The width of the cell at some share of an axis: 0 for a real parameter. */
  cellAt(axis: number, share: number): number {
    const range = this.ranges[axis]!;
    if (!range.whole) return 0;
    if (!range.log) return 1 / (range.high - range.low + 1);
    const value = valueAt(range, share);
    return shareBelow(range, value + 1) - shareBelow(range, value);
  }

  valuesAt(place: readonly number[]): number[] {
    return this.ranges.map((range, axis) => valueAt(range, place[axis]!));
  }

  /** A whole value is at the middle of its cell. */
  placeOf(values: readonly number[]): number[] {
    return this.ranges.map((range, axis) => shareBelow(range, values[axis]! + (range.whole ? 0.5 : 0)));
  }

  /** The values at a place, with no more digits than tell it from one that is `grain` away. */
  roundValuesAt(place: readonly number[], grain: number): number[] {
    return this.valuesAt(place).map((value, axis) => {
      const { low, high, whole, log } = this.ranges[axis]!;
      if (whole) return value;
      const slope = log ? value * (Math.log(high) - Math.log(low)) : high - low;
      return clamp(roundTo(value, grain * slope), low, high);
    });
  }

  named(values: readonly number[]): Record<string, number> {
    return Object.fromEntries(this.ranges.map(({ name }, index) => [name, values[index]!]));
  }

  /** `humans 30, biteChance 0.5`. */
  describe(values: readonly number[]): string {
    return this.ranges.map(({ name }, index) => `${name} ${values[index]!}`).join(', ');
  }
}

function valueAt({ low, high, whole, log }: NamedRange, share: number): number {
  const end = whole ? high + 1 : high;
  const value = log ? alongLog(low, end, share) : low + share * (end - low);
  return clamp(whole ? Math.floor(value) : value, low, high);
}

function shareBelow({ low, high, whole, log }: NamedRange, value: number): number {
  const end = whole ? high + 1 : high;
  if (!log) return (value - low) / (end - low);
  return (Math.log(value) - Math.log(low)) / (Math.log(end) - Math.log(low));
}

/** Throws `INVALID_PLAN` unless each range is one that its parameter allows. An unknown name is left to the model. */
export function resolveRanges(params: Study['params'], schema: ParamSpec | undefined): StudyRecord['ranges'] {
  const names = Object.keys(params);
  if (names.length === 0) throw invalidPlan('A study needs at least one parameter, with its range.');
  return Object.entries(params).map(([name, { low, high, whole = false, log }], index) => {
    if (![low, high].every(Number.isFinite) || low >= high)
      throw invalidPlan(`${name} needs a range with LOW below HIGH.`);
    if (log && low <= 0) throw invalidPlan(`${name} has a logarithmic range, so LOW must be above 0.`);
    if (variedAs(name, names.slice(0, index), schema)) throw invalidPlan(`${name} has two ranges.`);
    const spec = schema && findSpec(schema, name);
    if (spec && spec.kind !== 'integer' && spec.kind !== 'number')
      throw invalidPlan(`${name} is no number, so it has no range. A sweep can vary it.`);
    const isWhole = whole || spec?.kind === 'integer';
    const { min = -Infinity, max = Infinity } = spec ?? {};
    const wrong = [low, high].find(
      (bound) => bound < min || bound > max || (isWhole && !Number.isInteger(bound)),
    );
    if (wrong === undefined) return { name, low, high, whole: isWhole, ...(log && { log }) };
    const limits =
      (min > -Infinity ? ` from ${formatNumber(min)}` : '') +
      (max < Infinity ? ` to ${formatNumber(max)}` : '');
    throw invalidPlan(`${name} must be a ${isWhole ? 'whole ' : ''}number${limits}, not ${quote(wrong)}.`);
  });
}
