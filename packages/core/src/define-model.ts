import { checkCreateOptions } from './check-create-options';
import type { MetricsOf, MetricSpecs, Model, ModelDefinition, PolicyDefinition } from './contract';
import { chooseModel, resume } from './load-save';
import type { TypedEvent } from './observable';
import { ParamSchema } from './params/param-schema';
import { Position, type Origin } from './position';
import { checkPresets, findPreset } from './presets';
import { Run } from './run';
import { parseDiceChanges, parseSave, type DiceChange } from './save';
import { searchPolicy } from './search-policy';
import { seedText } from './seed';
import { invalidModel, messageOf, type SimsError } from './sims-error';

/** No parameter or metric may have one of these names, since a sweep's files have such columns. */
export const RESERVED_NAMES: readonly string[] = ['policy', 'seed', 'replicate', 'error'];

/**
 * TypeScript checks the policies above `start` before it has read the view's type there. Until it has, the
 * view is `never`, which suits a policy for any view.
 */
type OnceKnown<View> = unknown extends View ? never : View;

/** Makes a model from its rules. Seeding, validation, listeners, history, saves, undo and forks come with it. */
export function defineModel<
  Params,
  View,
  Event extends TypedEvent,
  const Specs extends MetricSpecs,
  // TypeScript settles a type at its first use. With one of their own, policies above `start` cannot cost the model its view.
  PolicyView = View,
>(
  definition: ModelDefinition<Params, View, Event, Specs, OnceKnown<PolicyView>>,
): Model<Params, View, Event, MetricsOf<Specs>> {
  const { id, rulesVersion, metrics, describe, score, undoable = false, fork = 'replay' } = definition;
  const invalid = (problem: string): SimsError => invalidModel(id, problem);

  if (!id) throw invalid('needs an id.');
  if (!Number.isSafeInteger(rulesVersion) || rulesVersion < 1)
    throw invalid('needs a rulesVersion of 1 or more.');
  const given: Partial<typeof definition> = definition;
  if (!given.params || definition.params.kind !== 'group')
    throw invalid(`needs params: a param.group('What it is', { … }), which may be empty.`);
  if (!given.metrics) throw invalid('needs metrics: a table, which may be empty.');
  if (!['replay', 'copy'].includes(fork)) throw invalid(`needs a fork of 'replay' or 'copy'.`);
  const policies = { ...definition.policies } as Record<string, PolicyDefinition<View, MetricsOf<Specs>>>;
  if (score && Object.keys(policies).length === 0) throw invalid('has a score, and so needs policies.');
  if (score && !policies.search)
    policies.search = {
      version: 1,
      play: searchPolicy({ score, rollout: policies.random?.play.bind(policies.random) }),
    };
  const paramNames = Object.keys(definition.params.fields);
  const reserved = [...paramNames, ...Object.keys(metrics)].find((name) => RESERVED_NAMES.includes(name));
  if (reserved) throw invalid(`cannot name a parameter or metric ${reserved}: sweeps use that name.`);

  let params: ParamSchema<Params>;
  try {
    params = new ParamSchema(definition.params);
  } catch (error) {
    throw invalid(`has no valid defaults: ${messageOf(error)}`);
  }
  const presets = { ...definition.presets };
  checkPresets(id, presets, params);
  const { show = {} } = definition;
  const unknown = [...(show.positionals ?? []), show.naming?.param].find(
    (name) => name && !params.find(name),
  );
  if (unknown) throw invalid(`names ${unknown} in its show, and has no such parameter.`);

  const start = (
    seed: string,
    values: Params,
    diceChanges: readonly DiceChange[] = [],
  ): Run<Params, View, Event, MetricsOf<Specs>> => {
    const origin: Origin<View, MetricsOf<Specs>> = {
      seed,
      copies: fork === 'copy',
      start: (rng, events) => definition.start(values, rng, events),
    };
    return new Run(model, seed, values, (outlet) => Position.start(origin, outlet, diceChanges));
  };

  const model: Model<Params, View, Event, MetricsOf<Specs>> = {
    id,
    rulesVersion,
    params,
    presets,
    metrics,
    policies,
    undoable,
    family: definition.family ?? id,
    show,
    describe,
    create(options) {
      checkCreateOptions(options, paramNames, Object.keys(presets).length > 0);
      const { seed, preset, diceChanges } = options;
      return start(
        seedText(seed),
        params.resolve(preset === undefined ? undefined : findPreset(presets, preset).params, options.params),
        diceChanges && parseDiceChanges(diceChanges),
      );
    },
    load(json) {
      const save = parseSave(json);
      chooseModel(save, [model]);
      return resume(save, () => start(save.seed, params.resolve(save.params), save.diceChanges));
    },
  };
  return Object.freeze(model);
}
