import type { ParamSpec } from '@sims/core/internal';
import type { RunOptions } from './options';
import { Library } from './plan/library';
import { withPool } from './threads/pool';
import type { ModelFacts } from './threads/protocol';

/**
 * The spec of a model's parameters, to read typed values by, or nothing for a plain function. The model is
 * named as in a plan, and is loaded on a thread, so whatever it does cannot harm the caller.
 */
export async function modelParams(model: string, options: RunOptions = {}): Promise<ParamSpec | undefined> {
  return (await factsOf(model, options))?.params;
}

/** Whether a model's runs can be drawn. It is named and loaded as for `modelParams`. */
export async function modelHasScene(model: string, options: RunOptions = {}): Promise<boolean> {
  return (await factsOf(model, options))?.hasScene ?? false;
}

function factsOf(model: string, options: RunOptions): Promise<ModelFacts | undefined> {
  return withPool(options, async (pool) => {
    const library = new Library(pool, options.catalog);
    return (await library.findModel(await library.nameModel(model))).facts;
  });
}
