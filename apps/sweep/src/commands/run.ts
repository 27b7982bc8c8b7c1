import { SimsError } from '@sims/core';
import { readPlan, runSweep, type Plan } from '@sims/experiment';
import { modelHasScene, planOptionReaders as read, type PlanOptions } from '@sims/experiment/internal';
import { freshSeed } from '@sims/files';
import { addParamOptions, readParamSources, repeatable, type ParamOptions } from '@sims/terminal';
import { Command } from 'commander';
import { parse } from 'node:path';
import { catalog } from '../catalog';
import { conduct } from '../conduct';
import {
  addJsonOption,
  addLimitOptions,
  addOutOption,
  addPresetOption,
  addWorkersOption,
  type ConductOptions,
} from '../options';
import { inFolder } from '../out-folder';
import { addQueueOption } from '../queue';
import {
  isPlanFile,
  layersOf,
  locatingErrors,
  readVary,
  refuseSetting,
  specOfModel,
  stillDefined,
} from '../settings';
import { warn } from '../watch';

interface RunOptions
  extends ParamOptions, ConductOptions, PlanOptions, Pick<Plan, 'preset' | 'metric' | 'series' | 'count'> {
  readonly vary?: readonly string[];
  readonly seed?: string;
  readonly out?: string;
}

const badArgument = (message: string): SimsError => new SimsError('INVALID_ARGUMENT', message);

export function runCommand(): Command {
  const command = new Command('run')
    .description('sweep any model')
    .argument('<model>', 'halloween, maze, rpg, zombie, your own module, or a plan as .yaml or .json')
    .option(
      '--vary <name=values>',
      'a,b,c or 10..50 or 0.2..0.3:0.025 or [1,2],[3,4]; repeatable',
      repeatable,
    )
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
    .option(
      '--metric <name[=expression]>',
      'show only this metric, or work out a new one; repeatable',
      repeatable,
    )
    .option('--series <names>', 'record these metrics as each run goes', repeatable)
    .option('--every <n>', 'steps between the records of a series (default: 1)', read.every)
    .option(
      '--count <event[.field]>',
      'count a type of event, or the values of its field; repeatable',
      repeatable,
    )
    .option('--shard <i/n>', 'run one of n fair shares, to merge later', read.shard)
    .option('--plots', "draw each run's last position, where the model has a scene");
  return [
    addPresetOption,
    addParamOptions,
    addLimitOptions,
    addWorkersOption,
    addQueueOption,
    addOutOption,
    addJsonOption,
  ]
    .reduce((built, add) => add(built), command)
    .action(run);
}

async function run(name: string, given: RunOptions): Promise<void> {
  const { config, loadTimeout } = given;
  const file = isPlanFile(name)
    ? await readPlan(name, { catalog, config, loadTimeout, onWarning: warn })
    : undefined;
  const options = { ...file, ...file?.plan, ...given };
  const { model = name } = options;
  if (options.shard && given.seed === undefined && !file?.hasSeed)
    throw badArgument('--shard needs --seed, so that every shard runs the same plan.');
  if (options.plots && !(await modelHasScene(model, { catalog, loadTimeout: options.loadTimeout })))
    throw badArgument(`--plots needs a model with a scene, such as zombie, and ${model} has none.`);
  if (options.plots && (options.shard ?? options.queue))
    throw badArgument('--plots is for local runs, and does not go with --shard or --queue.');

  const hasValues = given.vary ?? given.set ?? config;
  const spec = file || hasValues === undefined ? file?.spec : await specOfModel(model, options);
  const ownVary = readVary(given.vary ?? [], spec);
  const vary = { ...file?.plan.vary, ...ownVary };
  refuseSetting(given, Object.keys(vary), spec);
  const sources = await readParamSources(spec, file ? { set: given.set } : given);
  const placeOf = (param: string): string | undefined =>
    Object.hasOwn(ownVary, param) ? '--vary' : undefined;
  const { replicates, paired, precision, maxSteps, timeout, shard, plots } = options;
  const { preset, presets, series, every, count } = options;
  const metric = given.metric
    ? [...stillDefined(file?.plan.metric, given.metric), ...given.metric]
    : options.metric;
  const seed = options.seed ?? freshSeed();
  const set = layersOf([...(file?.plan.set.map((values) => ({ values })) ?? []), ...sources], spec);
  const plan: Plan = {
    model,
    vary,
    preset,
    presets,
    set,
    metric,
    series,
    every,
    count,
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
