import { quote, SimsError, valueOfText, type ParamSpec } from '@sims/core';
import { modelHasScene, parseValuesOf, runSweep, type Plan, type Value } from '@sims/experiment';
import {
  addParamOptions,
  anyNumber,
  freshSeed,
  readParamSources,
  repeatable,
  splitAssignment,
  wholeNumber,
  type ParamOptions,
} from '@sims/terminal';
import { Command } from 'commander';
import { parse } from 'node:path';
import { catalog } from '../catalog';
import {
  addJsonOption,
  addOutOption,
  addWorkersOption,
  conduct,
  readLoadTimeout,
  readWorkers,
  warn,
  type ConductOptions,
} from '../conduct';
import { inFolder } from '../out-folder';
import { isPlanFile, PlanFile } from '../plan-file';
import { addQueueOption } from '../queue';
import { layersOf, locatingErrors, refuseSetting, specOfModel, specOfVaried, variedAs } from '../settings';

interface RunOptions
  extends
    ParamOptions,
    ConductOptions,
    Pick<Plan, 'replicates' | 'paired' | 'precision' | 'maxSteps' | 'timeout' | 'shard'> {
  readonly vary?: readonly string[];
  readonly seed?: string;
  readonly plots?: boolean;
  readonly out?: string;
}

const badArgument = (message: string): SimsError => new SimsError('INVALID_ARGUMENT', message);

/** How each option is read, on the command line and in a plan file alike. */
export const READERS = {
  replicates: wholeNumber('--replicates', 1, 1e9),
  maxSteps: wholeNumber('--max-steps', 0, 1e15),
  workers: readWorkers,
  loadTimeout: readLoadTimeout,
  timeout: anyNumber('--timeout'),
  paired: trueOrFalse,
  plots: trueOrFalse,
  precision(text: string): Plan['precision'] {
    const [metric, halfWidth] = splitAssignment('--precision', text);
    return { metric, halfWidth: anyNumber('--precision')(halfWidth) };
  },
  shard(text: string): Plan['shard'] {
    const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
    if (!index) throw badArgument(`--shard takes I/N, like 3/8, not ${quote(text)}.`);
    return { index: Number(index), count: Number(count) };
  },
};

export function addLimitOptions(command: Command): Command {
  return command
    .option(
      '--max-steps <n>',
      'stop a run, unfinished, after this many actions (default: 1000000)',
      READERS.maxSteps,
    )
    .option('--timeout <seconds>', 'a run that takes longer fails', READERS.timeout);
}

export function runCommand(): Command {
  const command = new Command('run')
    .description('sweep any model')
    .argument('<model>', 'halloween, maze, rpg, zombie, your own module, or a plan as .yaml or .json')
    .option('--vary <name=values>', 'a,b,c or 10..50 or 0.2..0.3:0.025; repeatable', repeatable)
    .option(
      '--replicates <n>',
      'runs at each point (default: 1); with --precision, the most',
      READERS.replicates,
    )
    .option('--paired', 'give every point the same seeds')
    .option('--precision <metric=half-width>', 'add replicates until the interval is that narrow', (text) =>
      READERS.precision(text),
    )
    .option('--shard <i/n>', 'run one of n fair shares, to merge later', (text) => READERS.shard(text))
    .option('--plots', "draw each run's last position, where the model has a scene");
  return [addParamOptions, addLimitOptions, addWorkersOption, addQueueOption, addOutOption, addJsonOption]
    .reduce((built, add) => add(built), command)
    .action(run);
}

async function run(name: string, given: RunOptions): Promise<void> {
  const file = isPlanFile(name) ? new PlanFile(name) : undefined;
  const model = file?.options.model ?? name;
  const options: RunOptions = { ...(file && optionsOf(file)), ...given };
  if (options.shard && options.seed === undefined)
    throw badArgument('--shard needs --seed, so that every shard runs the same plan.');
  if (options.plots && !(await modelHasScene(model, { catalog, loadTimeout: options.loadTimeout })))
    throw badArgument(`--plots needs a model with a scene, such as zombie, and ${model} has none.`);
  if (options.plots && (options.shard ?? options.queue))
    throw badArgument('--plots is for local runs, and does not go with --shard or --queue.');

  const hasValues = file ?? given.vary ?? given.set ?? given.config;
  const spec = hasValues === undefined ? undefined : await specOfModel(model, options);
  const ownVary = readVary(given.vary ?? [], spec);
  const vary = { ...file?.vary(spec), ...ownVary };
  const fileSet = file ? [file.set(spec)] : [];
  refuseSetting(given, Object.keys(vary), spec);
  for (const param of Object.keys(fileSet[0]?.values ?? {}))
    if (variedAs(param, Object.keys(vary), spec) && !Object.hasOwn(ownVary, param))
      warn(`${file!.placeOf(`set.${param}`)}: ${param} is varied too, so this value is not used.`);

  const sources = [
    ...(await readParamSources(spec, { config: options.config })),
    ...fileSet,
    ...(await readParamSources(spec, { set: given.set })),
  ];
  const placeOf = (param: string): string | undefined => {
    if (Object.hasOwn(ownVary, param)) return '--vary';
    return Object.hasOwn(vary, param) ? file?.placeOf(`vary.${param}`) : undefined;
  };
  const { replicates, paired, precision, maxSteps, timeout, shard, plots, seed = freshSeed() } = options;
  const set = layersOf(sources, spec);
  const plan: Plan = {
    model,
    vary,
    set,
    replicates,
    seed,
    paired,
    precision,
    maxSteps,
    timeout,
    shard,
    note: plots ? { plots } : undefined,
  };
  await locatingErrors(
    [...sources, { placeOf }],
    inFolder(options.out, parse(name).name + (shard ? `-shard-${shard.index}` : ''), (folder) =>
      conduct((settings) => runSweep(plan, folder, settings), options),
    ),
  );
}

function readVary(texts: readonly string[], root: ParamSpec | undefined): Record<string, (Value | null)[]> {
  const entries = texts.map((text): [string, (Value | null)[]] => {
    const [name, values] = splitAssignment('--vary', text);
    try {
      return [name, parseValuesOf(specOfVaried(root, name), values)];
    } catch (error) {
      throw error instanceof SimsError
        ? new SimsError(error.code, `--vary ${name}: ${error.message}`)
        : error;
    }
  });
  const names = entries.map(([name]) => name);
  const twice = names.find((name, index) => variedAs(name, names.slice(0, index), root));
  if (twice) throw badArgument(`--vary has ${twice} twice. Put all of its values in one list.`);
  return Object.fromEntries(entries);
}

function optionsOf(file: PlanFile): RunOptions {
  const read = ([key, text]: [string, string]): [string, unknown] => {
    try {
      return [key, Object.hasOwn(READERS, key) ? READERS[key as keyof typeof READERS](text) : text];
    } catch (error) {
      throw error instanceof SimsError
        ? new SimsError('INVALID_PLAN', `${file.placeOf(key)}: ${error.message.replace(/^--[\w-]+/, key)}`)
        : error;
    }
  };
  return Object.fromEntries(Object.entries(file.options).map(read));
}

function trueOrFalse(text: string): boolean {
  const value = valueOfText(text, { kind: 'boolean', meaning: '' });
  if (typeof value === 'boolean') return value;
  throw badArgument(`It must be true or false, not ${quote(text)}.`);
}
