import { formatNumber, quote, Rng, suggestName, type Model } from '@sims/core';
import type { Library } from './library';
import type { PlainModel } from './module-ref';
import type { CheckedPlan, Plan, PlanRecord, Point } from './plan';
import { pointKey } from './run-seed';
import { invalidPlan, MOST_POINTS, type Value } from './values';

const MOST_RUNS = 1_000_000_000;
const MOST_REPLICATES_FOR_PRECISION = 1_000_000;

/** The columns of runs.csv that are not a model's to name. */
export const RESERVED_NAMES = ['policy', 'seed', 'replicate', 'error'];

/** Settles versions and defaults, and validates the whole plan. It runs nothing and writes nothing. */
export async function checkNewPlan(plan: Plan, library: Library): Promise<CheckedPlan> {
  const vary = Object.entries(plan.vary ?? {});
  const most = Math.min(MOST_REPLICATES_FOR_PRECISION, Math.floor(MOST_RUNS / countPoints(vary)));
  const source = await library.nameModel(plan.model);
  const { model } = await library.findModel(source);
  // Refuses a seed that is neither text nor a number.
  new Rng(plan.seed);

  const layers = [plan.set ?? []].flat() as Record<string, unknown>[];
  const setPolicy = layers.findLast((layer) => layer.policy !== undefined)?.policy;
  const variedPolicies = vary.find(([name]) => name === 'policy')?.[1];
  const isPlayed = typeof model !== 'function' && Object.keys(model.policies).length > 0;
  const policy = variedPolicies ? undefined : (setPolicy ?? (isPlayed ? 'best' : undefined));
  const policies = (variedPolicies ?? (policy === undefined ? [] : [policy])).map((name) => {
    if (typeof model === 'function')
      throw invalidPlan('A plain function has no policy, and no parameter may be named policy.');
    if (typeof name !== 'string') throw invalidPlan(`A policy is a name or a path, not ${quote(name)}.`);
    return [name, library.namePolicy(name, model)] as const;
  });

  const { precision, maxSteps, timeout, shard, note } = plan;
  const record: PlanRecord = {
    model: source,
    vary,
    set: layers.map((layer) =>
      Object.fromEntries(Object.entries(layer).filter(([name]) => name !== 'policy')),
    ),
    policy: policy as string | undefined,
    policies: Object.fromEntries(policies),
    replicates: plan.replicates ?? (precision ? most : 1),
    seed: String(plan.seed),
    paired: plan.paired ?? false,
    precision,
    maxSteps,
    timeout,
    shard,
    note,
  };
  return checkRecord(record, library);
}

/** Finds the recorded versions, and works out every point. */
export async function checkRecord(record: PlanRecord, library: Library): Promise<CheckedPlan> {
  checkSettings(record);
  const { model } = await library.findModel(record.model);
  for (const policy of Object.values(record.policies)) await library.findPolicy(policy, model as Model);
  const metrics = typeof model === 'function' ? undefined : Object.keys(model.metrics);
  if (typeof model !== 'function') checkMetrics(record, model);
  return { record, metrics, points: pointsOf(record, model) };
}

function countPoints(vary: PlanRecord['vary']): number {
  for (const [name, values] of vary) {
    const repeated = firstRepeated(values);
    if (values.length === 0) throw invalidPlan(`${name} is varied, but has no values.`);
    if (repeated !== undefined) throw invalidPlan(`${name} has the value ${quote(repeated)} twice.`);
  }
  const count = vary.reduce((product, [, values]) => product * values.length, 1);
  if (count > MOST_POINTS) throw tooMany(count, 'points', MOST_POINTS);
  return count;
}

function checkSettings({ vary, replicates, precision, maxSteps = 0, timeout = 1, shard }: PlanRecord): void {
  const runs = countPoints(vary) * replicates;
  if (!Number.isInteger(replicates) || replicates < 1)
    throw invalidPlan('replicates must be a whole number of 1 or more.');
  if (runs > MOST_RUNS) throw tooMany(runs, 'runs', MOST_RUNS);
  if (!Number.isInteger(maxSteps) || maxSteps < 0)
    throw invalidPlan('maxSteps must be a whole number of 0 or more.');
  if (!(timeout > 0 && Number.isFinite(timeout)))
    throw invalidPlan('timeout must be a number of seconds above 0.');
  if (precision && !(precision.halfWidth > 0 && Number.isFinite(precision.halfWidth)))
    throw invalidPlan('The half-width of precision must be a number above 0.');
  if (!shard) return;
  if (
    ![shard.index, shard.count].every(Number.isSafeInteger) ||
    shard.index < 1 ||
    shard.index > shard.count
  ) {
    throw invalidPlan(`A shard is I/N, with I from 1 to N, not ${shard.index}/${shard.count}.`);
  }
  if (precision)
    throw invalidPlan('A shard does not go with precision: no shard knows what the others have found.');
}

function checkMetrics({ vary, precision }: PlanRecord, { metrics }: Model): void {
  const clash = vary.find(([name]) => Object.hasOwn(metrics, name));
  if (clash) throw invalidPlan(`${clash[0]} cannot be varied, because a metric has that name too.`);
  const measurable = Object.keys(metrics).filter((name) => metrics[name]!.kind !== 'text');
  if (precision && !measurable.includes(precision.metric)) throw unknownMetric(precision.metric, measurable);
}

export function unknownMetric(name: string, metrics: readonly string[]): Error {
  return invalidPlan(`There is no numeric or boolean metric ${quote(name)}. ${suggestName(name, metrics)}`);
}

function pointsOf({ vary, set, policy, seed, paired }: PlanRecord, model: Model | PlainModel): Point[] {
  const combinations = vary.reduce<Value[][]>(
    (all, [, values]) => all.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
  return combinations.map((values) => {
    const { policy: varied = policy, ...own } = Object.fromEntries(
      vary.map(([name], index) => [name, values[index]!]),
    );
    const params =
      typeof model === 'function'
        ? plainParams([...set, own])
        : model.params.changes(model.params.resolve(...set, own));
    return {
      values,
      params,
      policy: varied as string | undefined,
      key: pointKey(seed, paired ? {} : params),
    };
  });
}

function plainParams(layers: readonly object[]): Record<string, unknown> {
  const params: Record<string, unknown> = Object.fromEntries(
    layers.flatMap((layer) => Object.entries(layer)),
  );
  const reserved = Object.keys(params).find((name) => RESERVED_NAMES.includes(name) || name === '__proto__');
  if (reserved) throw invalidPlan(`No parameter may be named ${reserved}.`);
  return params;
}

function firstRepeated(values: readonly Value[]): Value | undefined {
  const seen = new Set<Value>();
  return values.find((value) => seen.size === seen.add(value).size);
}

function tooMany(count: number, things: string, limit: number): Error {
  return invalidPlan(
    `The plan has ${formatNumber(count)} ${things}, and the limit is ${formatNumber(limit)}.`,
  );
}
