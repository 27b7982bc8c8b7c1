import { Rng } from '@sims/core';
import { isPolicyName, nearestName, quote, suggestName } from '@sims/core/internal';
import { invalidPlan } from '../plan/errors';
import { checkOptions, optionsOf, pickOptions } from '../plan/option-values';
import type { Plan, PlanRecord } from '../plan/plan';
import { countPoints, MOST_RUNS } from '../plan/points';
import { probesOf } from '../plan/probes';
import { isTable, type Named } from '../plan/values';
import type { ModelHost } from '../run/model-host';
import type { ModelInfo } from '../run/model-info';
import { resolvePolicies } from './policies';
import { findPreset, variedPresets } from './presets';

const MOST_REPLICATES_FOR_PRECISION = 1_000_000;
const PLAN_SCOPES = ['record', 'plan'] as const;

/** Turns a plan into its record: it fills in the defaults, and fixes what each name stands for and its version. */
export async function resolvePlan(plan: Plan, host: ModelHost): Promise<PlanRecord> {
  const options = pickOptions(plan, PLAN_SCOPES);
  checkOptions(options);
  const vary = Object.entries(plan.vary ?? {});
  const mostReplicates = Math.min(MOST_REPLICATES_FOR_PRECISION, Math.floor(MOST_RUNS / countPoints(vary)));
  const model = await host.findModel(plan.model);
  const info = await host.describe(model);
  refuseStrayKeys(plan, info);
  // Refuses a seed that is neither text nor a number.
  new Rng(plan.seed);

  const presets = variedPresets(plan, info, host);
  if (presets && options.preset !== undefined)
    throw invalidPlan('The sweep varies preset, so it cannot be set.');
  const layers = [plan.set ?? []].flat() as Named[];
  if (options.preset !== undefined) layers.unshift(findPreset(options.preset, plan.presets, info, host));

  const given = [...layers, ...Object.values(presets ?? {})].flatMap((layer) => Object.entries(layer));

  return {
    model,
    metrics: info.metrics && Object.keys(info.metrics),
    ...probesOf(options),
    vary,
    presets,
    set: layers.map(withoutPolicies),
    unstored: [...given, ...vary].find(([, value]) => !isJson(value))?.[0],
    ...resolvePolicies(layers, vary, info, host),
    seed: String(plan.seed),
    replicates: options.precision ? mostReplicates : 1,
    paired: false,
    ...pickOptions(options, ['record']),
    note: plan.note,
  };
}

/** Throws `INVALID_PLAN` if the record lacks a value that its plan had. `purpose` follows "The sweep cannot". */
export function requireStored({ unstored }: PlanRecord, purpose: string): void {
  if (unstored !== undefined)
    throw invalidPlan(
      `The sweep cannot ${purpose}: JSON cannot hold the value of its parameter ${unstored}.`,
    );
}

/** A parameter beside `set`, or a misspelt option, would be ignored. */
function refuseStrayKeys(plan: Plan, { schema }: ModelInfo): void {
  const options = optionsOf().filter(([, { scope }]) => PLAN_SCOPES.some((own) => own === scope));
  const optionNames = [...options.map(([name]) => name), 'presets'];
  const known = [...optionNames, 'model', 'vary', 'set', 'note'];
  const parameters = schema?.kind === 'group' ? schema.fields : {};
  for (const key of Object.keys(plan)) {
    if (known.includes(key)) continue;
    if (key === 'params' || isPolicyName(key) || Object.hasOwn(parameters, key))
      throw invalidPlan(`A plan has no ${quote(key)}. Parameters and the policy go under set or vary.`);
    if (nearestName(key, optionNames))
      throw invalidPlan(`A plan has no ${quote(key)}. ${suggestName(key, optionNames)}`);
  }
}

function withoutPolicies(layer: Named): Named {
  return Object.fromEntries(Object.entries(layer).filter(([name]) => !isPolicyName(name)));
}

function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return (Array.isArray(value) || isTable(value)) && Object.values(value).every(isJson);
}
