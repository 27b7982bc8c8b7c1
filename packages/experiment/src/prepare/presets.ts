import { SimsError } from '@sims/core';
import { findSpec, isPolicyName, matchName, quote, suggestName } from '@sims/core/internal';
import { invalidPlan } from '../plan/errors';
import type { Plan, PlanRecord } from '../plan/plan';
import { isTable, labelOf, type Named } from '../plan/values';
import type { ModelHost } from '../run/model-host';
import type { ModelInfo } from '../run/model-info';

/** The parameters of each preset that a plan varies. Nothing where `preset` is a parameter like any other. */
export function variedPresets(
  { vary, presets }: Pick<Plan, 'vary' | 'presets'>,
  info: ModelInfo,
  host: ModelHost,
): PlanRecord['presets'] {
  const isParam = info.schema ? findSpec(info.schema, 'preset') : !presets;
  if (isParam || !vary?.preset) return undefined;
  const names = vary.preset.map((value) => String(labelOf(value)));
  return Object.fromEntries(names.map((name) => [name, findPreset(name, presets, info, host)]));
}

/** One of the plan's own, or else of the model's, or else a file like a config. */
export function findPreset(name: string, own: Plan['presets'] = {}, info: ModelInfo, host: ModelHost): Named {
  const known = { ...info.presets, ...own };
  const names = Object.keys(known);
  const found = names.includes(name) ? name : (matchName(name, Object.keys(own)) ?? matchName(name, names));
  const params = found === undefined ? host.readPreset(name, info.schema) : known[found];
  if (params === undefined) {
    const advice =
      names.length > 0 ? suggestName(name, names) : 'The model has none, but a file of parameters will do.';
    throw new SimsError('UNKNOWN_PRESET', `There is no preset ${quote(name)}. ${advice}`);
  }
  if (!isTable(params))
    throw invalidPlan(`The preset ${quote(name)} must be a table of parameters, not ${quote(params)}.`);
  if (Object.keys(params).some(isPolicyName))
    throw invalidPlan(`The preset ${quote(name)} has a policy, which is no parameter. Vary or set that.`);
  return params;
}
