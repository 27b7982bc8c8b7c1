import { SimsError } from '@sims/core';
import { findSpec, quote, separatorAdvice, type ParamSpec } from '@sims/core/internal';
import { readPlan } from '@sims/experiment';
import type { ParamRange, Study } from '@sims/experiment/internal';
import { anyNumber, freshSeed, splitAssignment, wholeNumber, type ParamSource } from '@sims/files';
import { addParamOptions, readParamSources, repeatable, type ParamOptions } from '@sims/terminal';
import { Command } from 'commander';
import { catalog } from './catalog';
import {
  addJsonOption,
  addLimitOptions,
  addPresetOption,
  addWorkersOption,
  type ConductOptions,
} from './options';
import { addQueueOption } from './queue';
import { isPlanFile, layersOf, refuseSetting, specOfModel, stillDefined } from './settings';
import { warn } from './watch';

export interface StudyCommandOptions
  extends ParamOptions, ConductOptions, Partial<Pick<Study, 'preset' | 'metric' | 'maxSteps' | 'timeout'>> {
  readonly seed?: string;
  readonly out?: string;
}

/** What a command line and its plan file ask for. */
export interface Asked<Key extends string> {
  readonly study: Study;
  readonly options: StudyCommandOptions;
  /** The texts of the command's own options. */
  readonly own: Readonly<Record<Key, readonly string[]>>;
  readonly places: readonly Pick<ParamSource, 'placeOf'>[];
}

/** `addOwn` gives it the options that only it has. */
export function studyCommand(name: string, addOwn: (command: Command) => Command): Command {
  const command = new Command(name)
    .argument('<model>', 'halloween, maze, rpg, zombie, your own module, or a plan as .yaml or .json')
    .option('--param <name=low..high>', 'a parameter, and its range; repeatable', repeatable);
  const addOut = (built: Command): Command =>
    built.option('--out <dir>', 'a new or empty folder, for the runs, the answer and a report');
  return [
    addOwn,
    addPresetOption,
    addParamOptions,
    addLimitOptions,
    addWorkersOption,
    addQueueOption,
    addOut,
    addJsonOption,
  ].reduce((built, add) => add(built), command);
}

/** `keys` are the command's own options. */
export async function readStudyOptions<Key extends string>(
  name: string,
  given: StudyCommandOptions & Partial<Record<NoInfer<Key> | 'param', string | readonly string[]>>,
  keys: readonly Key[],
): Promise<Asked<Key>> {
  const { config, loadTimeout } = given;
  const studyKeys = ['param' as const, ...keys];
  const file = isPlanFile(name)
    ? await readPlan(name, { catalog, config, loadTimeout, studyKeys, onWarning: warn })
    : undefined;
  const options = { ...file, ...file?.plan, ...(given as StudyCommandOptions), seed: given.seed };
  const { model = name, preset, presets, maxSteps, timeout } = options;
  const texts = studyKeys.map((key) => [key, [given[key] ?? file?.study[key] ?? []].flat()]);
  const own = Object.fromEntries(texts) as Record<Key | 'param', string[]>;
  if (own.param.length === 0)
    throw new SimsError('INVALID_ARGUMENT', 'Name a parameter, with --param NAME=LOW..HIGH.');

  const spec = file ? file.spec : await specOfModel(model, options);
  const params = byName('--param', own.param, (range, param) => rangeOf(param, range, spec));
  refuseSetting(given, Object.keys(params), spec);
  const sources = await readParamSources(spec, file ? { set: given.set } : given);
  const set = layersOf([...(file?.plan.set.map((values) => ({ values })) ?? []), ...sources], spec);
  const metric = given.metric
    ? [...stillDefined(file?.plan.metric, given.metric), ...given.metric]
    : options.metric;
  const seed = given.seed ?? file?.plan.seed ?? freshSeed();
  return {
    study: { model, preset, presets, set, params, metric, seed, maxSteps, timeout },
    options: { ...options, set: undefined },
    own,
    places: [...(file ? [file] : []), ...sources],
  };
}

/** Each `NAME=VALUE` of a repeatable option. */
export function byName<Value>(
  option: string,
  texts: readonly string[],
  read: (text: string, name: string) => Value,
): Record<string, Value> {
  const pairs = [...new Set(texts)].map((text) => splitAssignment(option, text));
  const twice = pairs.find(([name], index) => pairs.findIndex(([other]) => other === name) < index);
  if (twice) throw new SimsError('INVALID_ARGUMENT', `${option} has ${twice[0]} twice.`);
  return Object.fromEntries(pairs.map(([name, text]) => [name, read(text, name)]));
}

/** The value of an option that takes one, where a plan file could give several. */
export function oneOf(option: string, texts: readonly string[]): string | undefined {
  if (new Set(texts).size > 1)
    throw new SimsError('INVALID_ARGUMENT', `${option} is given twice, and can be given only once.`);
  return texts[0];
}

export function samplesOf(texts: readonly string[]): number | undefined {
  const text = oneOf('--samples', texts);
  return text === undefined ? undefined : wholeNumber('--samples', 1, 1e9)(text);
}

function rangeOf(name: string, text: string, spec: ParamSpec | undefined): ParamRange {
  const bounds = text.split('..');
  if (bounds.length !== 2)
    throw new SimsError('INVALID_ARGUMENT', `--param takes NAME=LOW..HIGH, not ${quote(`${name}=${text}`)}.`);
  const [low, high] = bounds.map(anyNumber('--param')) as [number, number];
  const isInteger = spec && findSpec(spec, name)?.kind === 'integer';
  const advice = bounds.map((bound) => isInteger && separatorAdvice(bound, 'integer')).find(Boolean);
  if (advice) throw new SimsError('INVALID_ARGUMENT', `--param: ${advice}`);
  // Nobody studies a choice of two, so `0..1` is a chance or a share.
  const whole =
    [low, high].every(Number.isInteger) && !bounds.join().includes('.') && !(low === 0 && high === 1);
  return { low, high, whole };
}
