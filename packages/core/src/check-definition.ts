import type { MetricSpecs, ModelDefinition } from './contract';
import type { TypedEvent } from './observable';
import { ParamSchema } from './params/param-schema';
import { checkPlayers } from './players';
import { checkPresets } from './presets';
import { invalidModel, messageOf } from './sims-error';

/** No parameter or metric may have one of these names, since a sweep's files have such columns. */
export const RESERVED_NAMES: readonly string[] = ['policy', 'seed', 'replicate', 'error'];

/** Throws `INVALID_MODEL`, with what to change. A definition that passes has valid defaults, so this gives its schema. */
export function checkDefinition<
  Params,
  View,
  Event extends TypedEvent,
  Specs extends MetricSpecs,
  PolicyView,
>(definition: ModelDefinition<Params, View, Event, Specs, PolicyView>): ParamSchema<Params> {
  const { id, rulesVersion, learning } = definition;
  // A model in JavaScript may lack anything.
  const given: Partial<typeof definition> = definition;
  const { params, metrics, fork = 'replay', score, policies = {}, presets = {}, show = {} } = given;

  if (!id) throw invalidModel(id, 'needs an id.');
  if (!Number.isSafeInteger(rulesVersion) || rulesVersion < 1)
    throw invalidModel(id, 'needs a rulesVersion of 1 or more.');
  if (params?.kind !== 'group')
    throw invalidModel(id, `needs params: a param.group('What it is', { … }), which may be empty.`);
  if (!metrics) throw invalidModel(id, 'needs metrics: a table, which may be empty.');
  if (!['replay', 'copy'].includes(fork)) throw invalidModel(id, `needs a fork of 'replay' or 'copy'.`);
  if (given.players !== undefined) checkPlayers(id, given.players);
  else if (score && Object.keys(policies).length === 0)
    throw invalidModel(id, 'has a score, and so needs policies.');

  const names = [...Object.keys(params.fields), ...Object.keys(metrics)];
  const reserved = names.find((name) => RESERVED_NAMES.includes(name));
  if (reserved)
    throw invalidModel(id, `cannot name a parameter or metric ${reserved}: sweeps use that name.`);

  // A sweep names a column after each, but varies a group or a table by its parts.
  const values = Object.entries(params.fields).filter(([, { kind }]) => kind !== 'group' && kind !== 'table');
  const [shared] = values.find(([name]) => Object.hasOwn(metrics, name)) ?? [];
  if (shared)
    throw invalidModel(
      id,
      `has a parameter and a metric named ${shared}, and a sweep could not tell them apart. Rename one.`,
    );
  if (given.upgrade !== undefined && typeof given.upgrade !== 'function')
    throw invalidModel(id, 'needs its upgrade to be a function of a save.');
  if (learning && (typeof learning.actions !== 'function' || typeof learning.observe !== 'function'))
    throw invalidModel(id, 'needs two functions in its learning: actions and observe.');

  let schema: ParamSchema<Params>;
  try {
    schema = new ParamSchema(params);
  } catch (error) {
    throw invalidModel(id, `has no valid defaults: ${messageOf(error)}`);
  }
  checkPresets(id, presets, schema);

  const shown = [...(show.positionals ?? []), show.naming?.param];
  const unknown = shown.find((name) => name && !schema.find(name));
  if (unknown) throw invalidModel(id, `names ${unknown} in its show, and has no such parameter.`);
  return schema;
}
