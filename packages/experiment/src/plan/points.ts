import { isPolicyName, quote } from '@sims/core/internal';
import { invalidPlan, tooMany } from './errors';
import type { CheckedPlan, PlanRecord, Resolution, Variation } from './plan';
import { withPolicies } from './policies';
import { derivedNames } from './probes';
import { pointKey } from './seeds';
import { identityOf, labelOf, type VariedValue } from './values';

export const MOST_POINTS = 100_000;
export const MOST_RUNS = 1_000_000_000;

/** Throws `INVALID_PLAN` if a varied name has no value or one twice, or if there are too many points. */
export function countPoints(vary: PlanRecord['vary']): number {
  for (const [name, values] of vary) {
    if (values.length === 0) throw invalidPlan(`${name} is varied, but has no values.`);
    const seen = new Set<unknown>();
    for (const value of values.map(identityOf)) {
      if (seen.has(value)) throw invalidPlan(`${name} has the value ${quote(value)} twice.`);
      seen.add(value);
    }
  }
  const count = vary.reduce((product, [, values]) => product * values.length, 1);
  if (count > MOST_POINTS) throw tooMany(count, 'points', MOST_POINTS);
  return count;
}

/** The varied values of each point, in plan order. */
export function combinationsOf({ vary }: Pick<PlanRecord, 'vary'>): VariedValue[][] {
  let combinations: VariedValue[][] = [[]];
  for (const [, values] of vary)
    combinations = combinations.flatMap((start) => values.map((value) => [...start, value]));
  return combinations;
}

/** What each point asks of the model, in plan order. */
export function variationsOf(record: PlanRecord): Variation[] {
  const names = record.vary.map(([name]) => name);
  return combinationsOf(record).map((values) => {
    const varied = new Map(names.map((name, index) => [name, values[index]!]));
    for (const name of names.filter(isPolicyName)) varied.delete(name);
    if (!record.presets || !varied.has('preset')) return { params: Object.fromEntries(varied) };
    const preset = String(labelOf(varied.get('preset')!));
    varied.delete('preset');
    return { preset, params: Object.fromEntries(varied) };
  });
}

/** Joins a record and what its model has made of it. */
export function withPoints(record: PlanRecord, resolution: Resolution): CheckedPlan {
  const points = combinationsOf(record).map((values, index) => {
    const { params, moments } = resolution.points[index]!;
    return {
      values: values.map(labelOf),
      params,
      ...withPolicies(
        record,
        record.vary.map(([name], axis) => [name, values[axis]]),
      ),
      key: pointKey(record.seed, record.paired ? {} : params),
      ...(moments && { moments }),
    };
  });
  const metrics = record.metrics && [...record.metrics, ...derivedNames(record.probes)];
  return { record, points, resolution, metrics };
}
