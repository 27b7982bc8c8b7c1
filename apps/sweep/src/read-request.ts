// From a command line, and any plan file that it names, to a plan.
import { SimsError, type Model } from '@sims/core';
import { invalidArgument, matchName, type ParamSpec } from '@sims/core/internal';
import { readPlan, type Plan } from '@sims/experiment';
import {
  inspectModel,
  parseValuesOf,
  pickOptions,
  type CommandName,
  type VariedValue,
} from '@sims/experiment/internal';
import { freshSeed, locating, specOfVaried, splitAssignment, variedAs } from '@sims/files';
import { readParamSources, type ParamOptions } from '@sims/terminal';
import { catalog } from './catalog';
import { warn } from './messages';
import type { CommandOptions } from './options';

export interface Request {
  readonly plan: Plan;
  /** The command line's, over the plan file's. */
  readonly options: CommandOptions;
  /** False if the plan has been given a fresh seed. */
  readonly hasSeed: boolean;
  /** The model's, if any value had to be read by it. A function has none. */
  readonly schema: ParamSpec | undefined;
  /** Does some work, and adds to an error about a parameter the place where that was written. */
  readonly locatingErrors: (work: () => Promise<void>) => Promise<void>;
}

/** `name` is that of a model or of a plan file. */
export async function readRequest(
  command: CommandName,
  name: string,
  given: CommandOptions,
): Promise<Request> {
  const { config, loadTimeout } = given;
  const isPlanFile = /\.(ya?ml|jsonc?)$/i.test(name);
  const file = isPlanFile
    ? await readPlan(name, { catalog, command, config, loadTimeout, onWarning: warn })
    : undefined;
  const options = {
    ...pickOptions({ ...file, ...file?.plan }, ['record', 'plan', 'question', 'setting']),
    ...given,
  };
  const schema = file ? file.schema : await schemaFor(name, given);

  const ownVary = readVary(given.vary ?? [], schema);
  const vary = { ...file?.plan.vary, ...ownVary };
  refuseSetting(given, Object.keys(vary), schema);
  // A plan file has read the config already.
  const sources = await readParamSources(schema, file ? { set: given.set } : given);
  const set = [...(file?.plan.set ?? []), ...sources.map(({ values }) => values as object)];

  const plan: Plan = {
    ...pickOptions(options, ['record', 'plan']),
    model: file?.plan.model ?? name,
    vary,
    presets: file?.plan.presets,
    set,
    metric: given.metric
      ? [...stillDefined(file?.plan.metric, given.metric), ...given.metric]
      : options.metric,
    seed: given.seed ?? file?.plan.seed ?? freshSeed(),
  };
  const varyOption = { placeOf: (param: string) => (Object.hasOwn(ownVary, param) ? '--vary' : undefined) };
  const places = [...(file ? [file] : []), ...sources, varyOption];
  return {
    plan,
    options,
    hasSeed: given.seed !== undefined || file?.hasSeed === true,
    schema,
    locatingErrors: (work) =>
      work().catch((error: unknown) =>
        locating(places, () => {
          throw error;
        }),
      ),
  };
}

/** Loading a model takes time, so it is done only if there are values to read. */
async function schemaFor(model: string, given: CommandOptions): Promise<ParamSpec | undefined> {
  const { vary, set, config, param, loadTimeout } = given;
  if ((vary ?? set ?? config ?? param) === undefined) return undefined;
  const stock = matchName(model, Object.keys(catalog));
  if (!stock) return (await inspectModel(model, { catalog, loadTimeout, onWarning: warn })).schema;
  // Our own can be trusted here, which saves starting a process.
  const { url, exportName } = catalog[stock]![0]!;
  const exports = (await import(url)) as Record<string, Model>;
  return exports[exportName!]!.params.spec;
}

/** The values of every `--vary`. */
export function readVary(
  texts: readonly string[],
  schema: ParamSpec | undefined,
): Record<string, VariedValue[]> {
  const vary = new Map<string, VariedValue[]>();
  for (const text of texts) {
    const [name, values] = splitAssignment('--vary', text);
    if (variedAs(name, [...vary.keys()], schema))
      throw invalidArgument(`--vary has ${name} twice. Put all of its values in one list.`);
    try {
      vary.set(name, parseValuesOf(specOfVaried(schema, name), values));
    } catch (error) {
      throw error instanceof SimsError
        ? new SimsError(error.code, `--vary ${name}: ${error.message}`)
        : error;
    }
  }
  return Object.fromEntries(vary);
}

/** A config may hold a varied name, since it may hold them all. A `--set` of one can only be a mistake. */
export function refuseSetting(
  { set = [] }: ParamOptions,
  varied: readonly string[],
  schema: ParamSpec | undefined,
): void {
  for (const text of set) {
    const [name] = splitAssignment('--set', text);
    if (variedAs(name, varied, schema))
      throw invalidArgument(`--set: the sweep varies ${name}, so it cannot be set.`);
  }
}

/** The new metrics of a plan that the options leave as they are: its other keys may name them. */
function stillDefined(planned: readonly string[] = [], given: readonly string[]): string[] {
  const isDefinition = (text: string): boolean => text.includes('=');
  const nameOf = (text: string): string => text.split('=')[0]!.trim();
  const redefined = given.filter(isDefinition).map(nameOf);
  return planned.filter((text) => isDefinition(text) && !redefined.includes(nameOf(text)));
}
