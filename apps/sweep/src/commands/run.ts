import { SimsError, type ParamSpec } from '@sims/core';
import {
  modelHasScene,
  parseValuesOf,
  planOptionReaders as read,
  readPlan,
  runSweep,
  type Plan,
  type PlanOptions,
  type Value,
} from '@sims/experiment';
import { freshSeed, specOfVaried, splitAssignment, variedAs } from '@sims/files';
import { addParamOptions, readParamSources, repeatable, type ParamOptions } from '@sims/terminal';
import { Command } from 'commander';
import { parse } from 'node:path';
import { catalog } from '../catalog';
import {
  addJsonOption,
  addOutOption,
  addWorkersOption,
  conduct,
  warn,
  type ConductOptions,
} from '../conduct';
import { inFolder } from '../out-folder';
import { addQueueOption } from '../queue';
import { layersOf, locatingErrors, refuseSetting, specOfModel } from '../settings';

interface RunOptions extends ParamOptions, ConductOptions, PlanOptions {
  readonly vary?: readonly string[];
  readonly seed?: string;
  readonly out?: string;
}

const badArgument = (message: string): SimsError => new SimsError('INVALID_ARGUMENT', message);

export function addLimitOptions(command: Command): Command {
  return command
    .option(
      '--max-steps <n>',
      'stop a run, unfinished, after this many actions (default: 1000000)',
      read.maxSteps,
    )
    .option('--timeout <seconds>', 'a run that takes longer fails', read.timeout);
}

export function runCommand(): Command {
  const command = new Command('run')
    .description('sweep any model')
    .argument('<model>', 'halloween, maze, rpg, zombie, your own module, or a plan as .yaml or .json')
    .option('--vary <name=values>', 'a,b,c or 10..50 or 0.2..0.3:0.025; repeatable', repeatable)
    .option(
      '--replicates <n>',
      'runs at each point (default: 1); with --precision, the most',
      read.replicates,
    )
    .option('--paired', 'give every point the same seeds')
    .option(
      '--precision <metric=half-width>',
      'add replicates until the interval is that narrow',
      read.precision,
    )
    .option('--shard <i/n>', 'run one of n fair shares, to merge later', read.shard)
    .option('--plots', "draw each run's last position, where the model has a scene");
  return [addParamOptions, addLimitOptions, addWorkersOption, addQueueOption, addOutOption, addJsonOption]
    .reduce((built, add) => add(built), command)
    .action(run);
}

async function run(name: string, given: RunOptions): Promise<void> {
  const { config, loadTimeout } = given;
  const isPlanFile = /\.(ya?ml|jsonc?)$/i.test(name);
  const file = isPlanFile
    ? await readPlan(name, { catalog, config, loadTimeout, onWarning: warn })
    : undefined;
  const {
    model = name,
    vary: fileVary,
    set: fileSet = [],
    seed: fileSeed,
    ...fileOptions
  } = { ...file, ...file?.plan };
  const options: RunOptions = { ...fileOptions, ...given };
  if (options.shard && given.seed === undefined && !file?.hasSeed)
    throw badArgument('--shard needs --seed, so that every shard runs the same plan.');
  if (options.plots && !(await modelHasScene(model, { catalog, loadTimeout: options.loadTimeout })))
    throw badArgument(`--plots needs a model with a scene, such as zombie, and ${model} has none.`);
  if (options.plots && (options.shard ?? options.queue))
    throw badArgument('--plots is for local runs, and does not go with --shard or --queue.');

  const hasValues = given.vary ?? given.set ?? config;
  const spec = file || hasValues === undefined ? file?.spec : await specOfModel(model, options);
  const ownVary = readVary(given.vary ?? [], spec);
  const vary = { ...fileVary, ...ownVary };
  refuseSetting(given, Object.keys(vary), spec);
  const sources = await readParamSources(spec, file ? { set: given.set } : given);
  const placeOf = (param: string): string | undefined =>
    Object.hasOwn(ownVary, param) ? '--vary' : undefined;
  const { replicates, paired, precision, maxSteps, timeout, shard, plots } = options;
  const seed = given.seed ?? fileSeed ?? freshSeed();
  const set = layersOf([...fileSet.map((values) => ({ values })), ...sources], spec);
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
    [...(file ? [file] : []), ...sources, { placeOf }],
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
