import { Rng, SimsError } from '@sims/core';
import { listOf, matchName, nearestName, quote, suggestName } from '@sims/core/internal';
import type { ModelFacts } from '../threads/protocol';
import { MOST_RUNS } from './check-plan';
import type { Library } from './library';
import { isTable } from './plain-params';
import type { Plan, PlanRecord, PolicySource } from './plan';
import { countPoints } from './points';
import { findPreset, variedPresets } from './presets';
import { settleProbes } from './probes';
import { invalidPlan } from './values';

const MOST_REPLICATES_FOR_PRECISION = 1_000_000;

const SETTINGS =
  'replicates paired precision maxSteps timeout shard preset presets metric series every count'.split(' ');

/** Settles a plan's versions and defaults, and what its names stand for. */
export async function settlePlan(plan: Plan, library: Library): Promise<PlanRecord> {
  const vary = Object.entries(plan.vary ?? {});
  const most = Math.min(MOST_REPLICATES_FOR_PRECISION, Math.floor(MOST_RUNS / countPoints(vary)));
  const source = await library.nameModel(plan.model);
  const { facts } = await library.findModel(source);
  refuseStrayKeys(plan, facts);
  // Refuses a seed that is neither text nor a number.
  new Rng(plan.seed);

  const presets = variedPresets(plan, facts);
  if (presets && plan.preset !== undefined)
    throw invalidPlan('The sweep varies preset, so it cannot be set.');
  const layers = [
    ...(plan.preset === undefined ? [] : [findPreset(plan.preset, plan.presets, facts)]),
    ...([plan.set ?? []].flat() as Record<string, unknown>[]),
  ];
  const setPolicy = layers.findLast((layer) => layer.policy !== undefined)?.policy;
  const policy = plan.vary?.policy ? undefined : (setPolicy ?? usualPolicy(facts));
  const given = [...layers, ...Object.values(presets ?? {})].flatMap((layer) => Object.entries(layer));

  const { precision, maxSteps, timeout, shard, note } = plan;
  return {
    model: source,
    metrics: facts && Object.keys(facts.metrics),
    ...settleProbes(plan),
    vary,
    presets,
    set: layers.map((layer) =>
      Object.fromEntries(Object.entries(layer).filter(([name]) => name !== 'policy')),
    ),
    unstored: [...given, ...vary].find(([, value]) => !isJson(value))?.[0],
    policy: policy as string | undefined,
    policies: await namePolicies(plan.vary?.policy ?? (policy === undefined ? [] : [policy]), facts, library),
    replicates: plan.replicates ?? (precision ? most : 1),
    seed: String(plan.seed),
    paired: plan.paired ?? false,
    precision,
    maxSteps,
    timeout,
    shard,
    note,
  };
}

export async function namePolicies(
  names: readonly unknown[],
  facts: ModelFacts | undefined,
  library: Library,
): Promise<PlanRecord['policies']> {
  const policies: [string, PolicySource][] = [];
  for (const name of names) {
    if (!facts) throw invalidPlan('A plain function has no policy, and no parameter may be named policy.');
    if (typeof name !== 'string') throw invalidPlan(`A policy is a name or a path, not ${quote(name)}.`);
    policies.push([name, await library.namePolicy(name, facts)]);
  }
  return Object.fromEntries(policies);
}

/** None for a model without a player. */
function usualPolicy(facts: ModelFacts | undefined): string | undefined {
  const names = Object.keys(facts?.policies ?? {});
  if (names.length === 0) return undefined;
  if (matchName('best', names)) return 'best';
  throw new SimsError(
    'UNKNOWN_POLICY',
    `A sweep plays "best" unless policy is set, and this model has no such policy. Set policy to ${listOf(names, 'or')}.`,
  );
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
