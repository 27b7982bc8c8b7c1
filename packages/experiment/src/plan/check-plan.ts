import { SimsError } from '@sims/core';
import { quote, suggestName } from '@sims/core/internal';
import type { ModelFacts } from '../threads/protocol';
import type { Library } from './library';
import type { CheckedPlan, PlanRecord } from './plan';
import { countPoints, layOut, readPoints, tooMany } from './points';
import { invalidPlan } from './values';

export const MOST_RUNS = 1_000_000_000;

/** Finds the recorded versions, and works out every point. It runs nothing and writes nothing. */
export async function checkRecord(record: PlanRecord, library: Library): Promise<CheckedPlan> {
  checkSettings(record);
  const model = await library.findModel(record.model);
  const { facts } = model;
  for (const policy of Object.values(record.policies)) await library.findPolicy(policy, facts);
  const metrics = facts && (record.metrics ?? []);
  if (facts) checkMetrics(record, metrics!, facts);
  return layOut(record, metrics, await readPoints(record, model, library));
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
  { vary, precision, probes }: PlanRecord,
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
  const measurable = [
    ...names.filter((name) => metrics[name]!.kind !== 'text'),
    ...(probes?.derived.map(([name]) => name) ?? []),
  ];
  if (precision && !measurable.includes(precision.metric)) throw unknownMetric(precision.metric, measurable);
}

export function unknownMetric(name: string, metrics: readonly string[]): Error {
  return invalidPlan(`There is no numeric or boolean metric ${quote(name)}. ${suggestName(name, metrics)}`);
}
