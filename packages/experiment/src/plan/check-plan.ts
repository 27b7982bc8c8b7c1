import { formatNumber, nearestName, quote, Rng, SimsError, suggestName } from '@sims/core';
import { setAsMeant, nestsNames, REVISION, unnamedMetrics } from '../folder/revisions';
import type { ModelFacts } from '../threads/protocol';
import type { FoundModel, Library } from './library';
import { isTable, plainParams } from './plain-params';
import type { CheckedPlan, Plan, PlanRecord, Point, PolicySource } from './plan';
import { pointKey } from './run-seed';
import { invalidPlan, MOST_POINTS, type Value } from './values';

const MOST_RUNS = 1_000_000_000;
const MOST_REPLICATES_FOR_PRECISION = 1_000_000;

const SETTINGS = ['replicates', 'paired', 'precision', 'maxSteps', 'timeout', 'shard'];

/** Settles versions and defaults, and validates the whole plan. It runs nothing and writes nothing. */
export async function checkNewPlan(plan: Plan, library: Library): Promise<CheckedPlan> {
  const vary = Object.entries(plan.vary ?? {});
  const most = Math.min(MOST_REPLICATES_FOR_PRECISION, Math.floor(MOST_RUNS / countPoints(vary)));
  const source = await library.nameModel(plan.model);
  const { facts } = await library.findModel(source);
  refuseStrayKeys(plan, facts);
  // Refuses a seed that is neither text nor a number.
  new Rng(plan.seed);

  const layers = [plan.set ?? []].flat() as Record<string, unknown>[];
  const setPolicy = layers.findLast((layer) => layer.policy !== undefined)?.policy;
  const variedPolicies = vary.find(([name]) => name === 'policy')?.[1];
  const isPlayed = facts && Object.keys(facts.policies).length > 0;
  const policy = variedPolicies ? undefined : (setPolicy ?? (isPlayed ? 'best' : undefined));
  const policies: [string, PolicySource][] = [];
  for (const name of variedPolicies ?? (policy === undefined ? [] : [policy])) {
    if (!facts) throw invalidPlan('A plain function has no policy, and no parameter may be named policy.');
    if (typeof name !== 'string') throw invalidPlan(`A policy is a name or a path, not ${quote(name)}.`);
    policies.push([name, await library.namePolicy(name, facts)]);
  }

  const { precision, maxSteps, timeout, shard, note } = plan;
  const record: PlanRecord = {
    revision: REVISION,
    model: source,
    metrics: facts && Object.keys(facts.metrics),
    vary,
    set: layers.map((layer) =>
      Object.fromEntries(Object.entries(layer).filter(([name]) => name !== 'policy')),
    ),
    unstored: [...layers.flatMap((layer) => Object.entries(layer)), ...vary].find(
      ([, value]) => !isJson(value),
    )?.[0],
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
  const model = await library.findModel(record.model);
  const { facts } = model;
  for (const policy of Object.values(record.policies)) await library.findPolicy(policy, facts);
  const metrics = facts && (record.metrics ?? unnamedMetrics(record.model, facts));
  if (facts) checkMetrics(record, metrics!, facts);
  return { record, metrics, schema: facts?.params, points: await pointsOf(record, model, library) };
}

/** A parameter beside `set`, or a misspelt setting, would be ignored. */
function refuseStrayKeys(plan: Plan, facts: ModelFacts | undefined): void {
  const parameters = facts?.params.kind === 'group' ? facts.params.fields : {};
  for (const key of Object.keys(plan).filter(
    (name) => ![...SETTINGS, 'model', 'vary', 'set', 'note'].includes(name),
  )) {
    if (key === 'params' || key === 'policy' || Object.hasOwn(parameters, key))
      throw invalidPlan(`A plan has no ${quote(key)}. Parameters and the policy go under set or vary.`);
    if (nearestName(key, SETTINGS))
      throw invalidPlan(`A plan has no ${quote(key)}. ${suggestName(key, SETTINGS)}`);
  }
}

function isJson(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'number' || Number.isFinite(value);
  const isPlain = Array.isArray(value) || isTable(value);
  return isPlain && Object.values(value).every(isJson);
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

function checkMetrics(
  { vary, precision }: PlanRecord,
  names: readonly string[],
  { metrics }: ModelFacts,
): void {
  const gone = names.find((name) => !Object.hasOwn(metrics, name));
  if (gone !== undefined)
    throw new SimsError(
      'INVALID_MODEL',
      `The sweep began with the metric ${quote(gone)}, which the model no longer has.`,
    );
  const clash = vary.find(([name]) => names.includes(name));
  if (clash) throw invalidPlan(`${clash[0]} cannot be varied, because a metric has that name too.`);
  const measurable = names.filter((name) => metrics[name]!.kind !== 'text');
  if (precision && !measurable.includes(precision.metric)) throw unknownMetric(precision.metric, measurable);
}

export function unknownMetric(name: string, metrics: readonly string[]): Error {
  return invalidPlan(`There is no numeric or boolean metric ${quote(name)}. ${suggestName(name, metrics)}`);
}

async function pointsOf(record: PlanRecord, { code, facts }: FoundModel, library: Library): Promise<Point[]> {
  const { vary, set, seed, paired } = record;
  const combinations = vary.reduce<(Value | null)[][]>(
    (all, [, values]) => all.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
  const policyAt = vary.findIndex(([name]) => name === 'policy');
  const points = combinations.map((values) =>
    Object.fromEntries(vary.flatMap(([name], index) => (index === policyAt ? [] : [[name, values[index]]]))),
  );
  const nests = nestsNames(record);
  const params = facts
    ? await library.resolve({ model: code, set: setAsMeant(record, facts), points })
    : points.map((point) => plainParams([...set, point], nests));
  return combinations.map((values, index) => ({
    values: values.map((value) => value ?? 'null'),
    params: params[index]!,
    policy: (values[policyAt] as string | undefined) ?? record.policy,
    key: pointKey(seed, paired ? {} : params[index]!),
  }));
}

function firstRepeated<Item>(values: readonly Item[]): Item | undefined {
  const seen = new Set<Item>();
  return values.find((value) => seen.size === seen.add(value).size);
}

function tooMany(count: number, things: string, limit: number): Error {
  return invalidPlan(
    `The plan has ${formatNumber(count)} ${things}, and the limit is ${formatNumber(limit)}.`,
  );
}
