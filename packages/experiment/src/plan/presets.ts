import { SimsError } from '@sims/core';
import { findSpec, matchName, quote, suggestName } from '@sims/core/internal';
import { isPresetFile } from '@sims/files';
import { readConfig } from '@sims/files/documents';
import { existsSync } from 'node:fs';
import type { ModelFacts } from '../threads/protocol';
import { isTable } from './plain-params';
import type { Plan, PlanRecord } from './plan';
import { invalidPlan, labelOf } from './values';

type Table = Readonly<Record<string, unknown>>;

/** The parameters of each preset that a plan varies. Nothing where `preset` is a parameter like any other. */
export function variedPresets(
  { vary, presets }: Pick<Plan, 'vary' | 'presets'>,
  facts: ModelFacts | undefined,
): PlanRecord['presets'] {
  const isParam = facts ? findSpec(facts.params, 'preset') : !presets;
  if (isParam || !vary?.preset) return undefined;
  const names = vary.preset.map((value) => String(labelOf(value)));
  return Object.fromEntries(names.map((name) => [name, findPreset(name, presets, facts)]));
}

/** One of the plan's own, or else of the model's, or else a file like a config. */
export function findPreset(name: string, own: Plan['presets'] = {}, facts: ModelFacts | undefined): Table {
  const known = { ...facts?.presets, ...own };
  const found = Object.hasOwn(known, name)
    ? name
    : (matchName(name, Object.keys(own)) ?? matchName(name, Object.keys(known)));
  if (found === undefined && !isPresetFile(name) && !existsSync(name)) {
    const names = Object.keys(known);
    const advice =
      names.length > 0 ? suggestName(name, names) : 'The model has none, but a file of parameters will do.';
    throw new SimsError('UNKNOWN_PRESET', `There is no preset ${quote(name)}. ${advice}`);
  }
  const params = found === undefined ? readConfig(name, facts?.params).values : known[found];
  if (!isTable(params))
    throw invalidPlan(`The preset ${quote(name)} must be a table of parameters, not ${quote(params)}.`);
  if ('policy' in params)
    throw invalidPlan(`The preset ${quote(name)} has a policy, which is no parameter. Vary or set that.`);
  return params;
}
