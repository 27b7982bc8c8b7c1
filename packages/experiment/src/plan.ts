import { formatNumber, SimsError, type Model, type Seed } from '@sims/core';
import { importRef, type ModuleRef } from './module-ref';
import { pointKey } from './run-seed';

const MOST_POINTS = 100_000;
const MOST_RUNS = 1_000_000_000;

export type Value = number | boolean | string;

/** What to run: every combination of the varied values, some number of times. */
export interface Plan {
  readonly model: ModuleRef;
  /** The values of each dotted name. The first name changes slowest. */
  readonly vary?: Readonly<Record<string, readonly Value[]>>;
  /** Parameters that every run shares, as layers that are laid over the defaults in turn. */
  readonly set?: readonly unknown[];
  /** Runs at each point. Default 1. */
  readonly replicates?: number;
  readonly seed: Seed;
}

/** One combination of the varied values. */
export interface Point {
  readonly values: Readonly<Record<string, Value>>;
  /** All that differs from the model's defaults, by dotted name. */
  readonly changes: Readonly<Record<string, unknown>>;
  /** With a replicate's number, it gives that run's seed. */
  readonly key: string;
}

/** A plan whose every point is known to be valid. */
export interface CheckedPlan {
  readonly model: ModuleRef;
  readonly points: readonly Point[];
  readonly replicates: number;
  readonly runs: number;
}

/** Validates the whole plan, and runs nothing. */
export async function checkPlan({
  model,
  vary = {},
  set = [],
  replicates = 1,
  seed,
}: Plan): Promise<CheckedPlan> {
  const count = Object.values(vary).reduce((product, values) => product * values.length, 1);
  if (!Number.isInteger(replicates) || replicates < 1)
    throw invalid('replicates must be a whole number of 1 or more.');
  if (count === 0) throw invalid('A varied name needs at least one value.');
  if (count > MOST_POINTS) throw tooMany(count, 'points', MOST_POINTS);
  if (count * replicates > MOST_RUNS) throw tooMany(count * replicates, 'runs', MOST_RUNS);

  const { params } = (await importRef(model)) as Model;
  const points = combinations(vary).map((values) => {
    const changes = params.changes(params.resolve(...set, values));
    return { values, changes, key: pointKey(seed, changes) };
  });
  return { model, points, replicates, runs: count * replicates };
}

function combinations(vary: NonNullable<Plan['vary']>): Point['values'][] {
  return Object.entries(vary).reduce<Point['values'][]>(
    (points, [name, values]) =>
      points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))),
    [{}],
  );
}

function tooMany(count: number, things: string, limit: number): SimsError {
  return invalid(`The plan has ${formatNumber(count)} ${things}, and the limit is ${formatNumber(limit)}.`);
}

function invalid(message: string): SimsError {
  return new SimsError('INVALID_PLAN', message);
}
