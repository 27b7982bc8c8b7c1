import { SimsError, type Model, type Save, type Simulation } from '@sims/core';
import { fairSeed, invalidArgument, matchName, quote, saveOf, suggestName } from '@sims/core/internal';
import { existsSync } from 'node:fs';
import { freshSeed, isPresetFile, locating, type ParamSource } from '@sims/files';
import { configSource, readParamSources } from '../param-sources';
import { loadSaveFile } from './load-save-file';
import type { RunOptions } from './run-options';

/** The run that the options ask for: a new one, or a save's. */
export async function openRun(model: Model, options: RunOptions): Promise<Simulation> {
  if (options.load === undefined) return model.load(await newStart(model, options));
  const advice = 'Load it with the command of that model, which for your own is sims play FILE.';
  if (!options.positionals?.length) return (await loadSaveFile(options.load, [model], advice)).run;
  throw invalidArgument('A save has its own parameters, so --load takes no arguments.');
}

/** A new run, as a save: setting it up may take long, and is left to whoever carries it out. */
export async function newStart(model: Model, options: RunOptions): Promise<Save> {
  const { id, rulesVersion } = model;
  const params = await paramsOf(model, options);
  const seed =
    options.seed ?? (options.preset === undefined ? freshSeed() : fairSeed(model, params, freshSeed));
  return saveOf({ model: id, rulesVersion, seed, params, actions: [], diceChanges: [] });
}

/** The complete parameters that the options ask for. */
export async function paramsOf(model: Model, options: RunOptions): Promise<unknown> {
  const { positionals: values = [] } = options;
  const { params: schema, show } = model;
  const positionals = Object.fromEntries(values.map((value, index) => [show.positionals![index]!, value]));
  const named = options.name === undefined ? [] : [`${show.naming!.param}=${options.name}`];
  const sources = [
    ...(options.preset === undefined ? [] : [await presetSource(model, options.preset)]),
    ...(await readParamSources(
      schema.spec,
      { ...options, set: [...(options.set ?? []), ...named] },
      positionals,
    )),
  ];
  return locating(sources, () => schema.resolve(...sources.map((source) => source.values)));
}

/** One of the model's own, or else a file like a config. */
async function presetSource({ id, presets, params }: Model, name: string): Promise<ParamSource> {
  const names = Object.keys(presets);
  const own = matchName(name, names);
  if (own) return { values: presets[own]!.params, placeOf: () => undefined };
  if (existsSync(name) || isPresetFile(name)) return configSource(name, params.spec);
  const advice =
    names.length > 0 ? suggestName(name, names) : `${id} has none, but a file of parameters will do.`;
  throw new SimsError('UNKNOWN_PRESET', `There is no preset ${quote(name)}. ${advice}`);
}
