import { findSpec, formatNumber, quote, type ParamSpec } from '@sims/core/internal';
import { variedAs } from '@sims/files';
import { invalidPlan } from '../plan/errors';
import type { StudyRecord } from './record';
import type { Study } from './study';

/** The most that `toFixed` takes. */
const MOST_DECIMALS = 100;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/**
 * The ranges of a study as a cube from 0 to 1 each way, in which each whole value has a cell of equal width. A point
 * has `values` in the ranges, and a `place` in the cube.
 */
export class Space {
  constructor(readonly ranges: StudyRecord['ranges']) {}

  get size(): number {
    return this.ranges.length;
  }

  /** The width of one value's cell: 0 for a real parameter. */
  cellOf(index: number): number {
    const { low, high, whole } = this.ranges[index]!;
    return whole ? 1 / (high - low + 1) : 0;
  }

  valuesAt(place: readonly number[]): number[] {
    return this.ranges.map(({ low, high, whole }, index) => {
      const share = place[index]!;
      const value = whole ? low + Math.floor(share * (high - low + 1)) : low + share * (high - low);
      return clamp(value, low, high);
    });
  }

  /** A whole value is at the middle of its cell. */
  placeOf(values: readonly number[]): number[] {
    return this.ranges.map(({ low, high, whole }, index) =>
      whole ? (values[index]! - low + 0.5) / (high - low + 1) : (values[index]! - low) / (high - low),
    );
  }

  /** The values at a place, with no more digits than tell it from one that is `grain` away. */
  roundValuesAt(place: readonly number[], grain: number): number[] {
    return this.valuesAt(place).map((value, index) => {
      const { low, high, whole } = this.ranges[index]!;
      if (whole) return value;
      const decimals = clamp(-Math.floor(Math.log10(grain * (high - low))), 0, MOST_DECIMALS);
      // Adding 0 turns -0 into 0.
      return clamp(Number(value.toFixed(decimals)) + 0, low, high);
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

/** Throws `INVALID_PLAN` unless each range is one that its parameter allows. An unknown name is left to the model. */
export function resolveRanges(params: Study['params'], schema: ParamSpec | undefined): StudyRecord['ranges'] {
  const names = Object.keys(params);
  if (names.length === 0) throw invalidPlan('A study needs at least one parameter, with its range.');
  return Object.entries(params).map(([name, { low, high, whole = false }], index) => {
    if (![low, high].every(Number.isFinite) || low >= high)
      throw invalidPlan(`${name} needs a range with LOW below HIGH.`);
    if (variedAs(name, names.slice(0, index), schema)) throw invalidPlan(`${name} has two ranges.`);
    const spec = schema && findSpec(schema, name);
    if (spec && spec.kind !== 'integer' && spec.kind !== 'number')
      throw invalidPlan(`${name} is no number, so it has no range. A sweep can vary it.`);
    const isWhole = schema ? spec?.kind === 'integer' : whole;
    const { min = -Infinity, max = Infinity } = spec ?? {};
    const wrong = [low, high].find(
      (bound) => bound < min || bound > max || (isWhole && !Number.isInteger(bound)),
    );
    if (wrong === undefined) return { name, low, high, whole: isWhole };
    const limits =
      (min > -Infinity ? ` from ${formatNumber(min)}` : '') +
      (max < Infinity ? ` to ${formatNumber(max)}` : '');
    throw invalidPlan(`${name} must be a ${isWhole ? 'whole ' : ''}number${limits}, not ${quote(wrong)}.`);
  });
}
