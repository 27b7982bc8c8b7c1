import { checkCreateOptions } from './check-create-options';
import { checkDefinition } from './check-definition';
import type { MetricsOf, MetricSpecs, Model, ModelDefinition, PolicyDefinition } from './contract';
import { chooseModel, replaySave } from './load-save';
import type { TypedEvent } from './observable';
import { Position, type Origin } from './position';
import { findPreset } from './presets';
import { Run } from './run';
import { parseDiceChanges, parseSave, type DiceChange } from './save';
import { searchPolicy } from './search-policy';
import { seedText } from './seed';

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
  const params = checkDefinition(definition);
  const { id, rulesVersion, metrics, describe, score, show = {}, undoable = false } = definition;
  const presets = { ...definition.presets };
  const policies = { ...definition.policies } as Record<string, PolicyDefinition<View, MetricsOf<Specs>>>;
  if (score && !policies.search) {
    const rollout = policies.random?.play.bind(policies.random);
    policies.search = { version: 1, play: searchPolicy({ score, rollout }) };
  }

  const start = (
    seed: string,
    values: Params,
    diceChanges: readonly DiceChange[] = [],
  ): Run<Params, View, Event, MetricsOf<Specs>> => {
    const origin: Origin<View, MetricsOf<Specs>> = {
      seed,
      copies: definition.fork === 'copy',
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
      checkCreateOptions(options, model);
      const { seed, preset, diceChanges } = options;
      const presetParams = preset === undefined ? undefined : findPreset(presets, preset).params;
      const values = params.resolve(presetParams, options.params);
      return start(seedText(seed), values, diceChanges && parseDiceChanges(diceChanges));
    },
    load(json) {
      const save = parseSave(json);
      chooseModel(save, [model]);
      return replaySave(save, () => start(save.seed, params.resolve(save.params), save.diceChanges));
    },
  };
  return Object.freeze(model);
}
