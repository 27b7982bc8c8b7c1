import { SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import { invalidPlan, tooMany, unknownMetric } from '../plan/errors';
import { resolveForFunction } from '../plan/function-params';
import type { CheckedPlan, PlanRecord, Resolution, Variation } from '../plan/plan';
import { countPoints, MOST_RUNS, variationsOf, withPoints } from '../plan/points';
import { derivedNames } from '../plan/probes';
import type { ModelHost } from '../run/model-host';
import type { ModelInfo } from '../run/model-info';

/** Finds the recorded versions, and works out every point. It runs nothing and writes nothing. */
export async function checkPlan(record: PlanRecord, host: ModelHost): Promise<CheckedPlan> {
  const runs = countPoints(record.vary) * record.replicates;
  if (runs > MOST_RUNS) throw tooMany(runs, 'runs', MOST_RUNS);
  if (record.shard && record.precision)
    throw invalidPlan('A shard does not go with precision: no shard knows what the others have found.');
  const { minReplicates = 0 } = record;
  if (minReplicates > 0 && !record.precision)
    throw invalidPlan(
      'minReplicates is the fewest runs under precision, and the plan has none. Give replicates.',
    );
  if (minReplicates > record.replicates)
    throw invalidPlan('minReplicates is more than replicates, which is the most runs under precision.');

  const info = await host.describe(record.model);
  for (const policy of Object.values(record.policies)) await host.requirePolicy(policy, info);
  checkMetrics(record, info);
  return withPoints(record, await resolvePoints(record, host));
}

/**
 * The parameters of every point, as the model resolves them. With `variations` in place of the plan's own points,
 * one that the model refuses has a `refusal`, and nothing is thrown.
 */
export async function resolvePoints(
  record: PlanRecord,
  host: ModelHost,
  variations?: Variation[],
): Promise<Resolution> {
  const { schema, stepName } = await host.describe(record.model);
  if (!schema) return resolveForFunction(record, variations);
  const points = await host.resolve(record.model, {
    set: record.set,
    presets: record.presets,
    variations: variations ?? variationsOf(record),
    allowsRefusal: variations !== undefined,
    hasSeries: Boolean(record.probes?.series.length),
  });
  return { schema, stepName, points };
}

function checkMetrics({ metrics: names, vary, precision, probes }: PlanRecord, { metrics }: ModelInfo): void {
  if (!metrics) return;
  if (!names) throw invalidPlan('The plan does not name the metrics of its model.');
  const gone = names.find((name) => !Object.hasOwn(metrics, name));
  if (gone !== undefined)
    throw new SimsError(
      'INVALID_MODEL',
      `The sweep began with the metric ${quote(gone)}, which the model no longer has.`,
    );
  const clash = vary.find(([name]) => names.includes(name));
  if (clash) throw invalidPlan(`${clash[0]} cannot be varied, because a metric has that name too.`);
  const measurable = [...names.filter((name) => metrics[name]!.kind !== 'text'), ...derivedNames(probes)];
  if (precision && !measurable.includes(precision.metric)) throw unknownMetric(precision.metric, measurable);
}
