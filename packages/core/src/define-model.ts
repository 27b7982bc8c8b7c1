import { checkCreateOptions } from './check-create-options';
import type { MetricSpecs, MetricsOf, Model, ModelDefinition, VersionedPolicy } from './contract';
import { chooseModel, replay } from './load-save';
import type { TypedEvent } from './observable';
import { ParamSchema } from './params/param-schema';
import { Run } from './run';
import { parseSave } from './save';
import { seedText } from './seed';
import { messageOf, SimsError } from './sims-error';

/** A sweep's files have columns of these names. */
const RESERVED_NAMES = ['policy', 'seed', 'replicate', 'error'];

/** Makes a model from its rules. Seeding, validation, listeners, history, saves and undo come with it. */
export function defineModel<
  Params,
  View,
  Event extends TypedEvent,
  const Specs extends MetricSpecs,
  Seen = View,
>(
  written: Omit<ModelDefinition<Params, View, Event, Specs>, 'policies'> & {
    // TypeScript settles a type at its first use. With one of their own, policies above `start` cannot cost the model its view.
    readonly policies?: Readonly<Record<string, VersionedPolicy<NoInfer<Seen>>>>;
  },
): Model<Params, View, Event, MetricsOf<Specs>> {
  const definition = written as ModelDefinition<Params, View, Event, Specs>;
  const { id, rulesVersion, metrics, describe, policies = {}, undoable = false } = definition;
  const invalid = (problem: string): SimsError =>
    new SimsError('INVALID_MODEL', `The model ${id} ${problem}`);

  if (!id) throw invalid('needs an id.');
  if (!Number.isSafeInteger(rulesVersion) || rulesVersion < 1)
    throw invalid('needs a rulesVersion of 1 or more.');
  if (definition.params.kind !== 'group') throw invalid('needs a param.group for its params.');
  const paramNames = Object.keys(definition.params.fields);
  const reserved = [...paramNames, ...Object.keys(metrics)].find((name) => RESERVED_NAMES.includes(name));
  if (reserved) throw invalid(`cannot name a parameter or metric ${reserved}: sweeps use that name.`);

  let params: ParamSchema<Params>;
  try {
    params = new ParamSchema(definition.params);
  } catch (error) {
    throw invalid(`has no valid defaults: ${messageOf(error)}`);
  }

  const model: Model<Params, View, Event, MetricsOf<Specs>> = {
    id,
    rulesVersion,
    params,
    metrics,
    policies,
    undoable,
    describe,
    create(options) {
      checkCreateOptions(options, paramNames);
      return new Run(definition, seedText(options.seed), params.resolve(options.params));
    },
    load(json) {
      const save = parseSave(json);
      chooseModel(save, [model]);
      return replay(save, () => new Run(definition, save.seed, params.resolve(save.params)));
    },
  };
  return Object.freeze(model);
}
