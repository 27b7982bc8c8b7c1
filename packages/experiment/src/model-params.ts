import type { ParamSpec } from '@sims/core';
import type { RunOptions } from './options';
import { Library } from './plan/library';
import { withPool } from './threads/pool';

/**
 * The spec of a model's parameters, to read typed values by, or nothing for a plain function. The model is
 * named as in a plan, and is loaded on a thread, so whatever it does cannot harm the caller.
 */
export function modelParams(model: string, options: RunOptions = {}): Promise<ParamSpec | undefined> {
  return withPool(options, async (pool) => {
    const library = new Library(pool, options.catalog);
    return (await library.findModel(await library.nameModel(model))).facts?.params;
  });
}
