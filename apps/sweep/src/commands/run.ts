import { matchName, quote, SimsError } from '@sims/core';
import { parseValues, runSweep, type Plan, type Value } from '@sims/experiment';
import {
  addParamOptions,
  freshSeed,
  repeatable,
  splitAssignment,
  wholeNumber,
  type ParamOptions,
  type ParamSource,
} from '@sims/terminal';
import { Command } from 'commander';
import { parse } from 'node:path';
import {
  addJsonOption,
  addOutOption,
  addWorkersOption,
  conduct,
  readWorkers,
  unusedFolder,
  type ConductOptions,
} from '../conduct';
import { isPlanFile, readPlanFile, type PlanFile } from '../plan-file';
import { addQueueOption } from '../queue';
import { locatingErrors, numberOf, readSettings, refuseSetting } from '../settings';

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
  timeout: (text: string): number => numberOf('--timeout', text),
  paired: trueOrFalse,
  plots: trueOrFalse,
  precision(text: string): Plan['precision'] {
    const [metric, halfWidth] = splitAssignment('--precision', text);
    return { metric, halfWidth: numberOf('--precision', halfWidth) };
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
    .argument(
      '<model>',
      'halloween, maze, rpg, zombie, your own .js or .mjs module, or a plan as .yaml or .json',
    )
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
    .option('--plots', "draw each outbreak's final plot");
  return [addParamOptions, addLimitOptions, addWorkersOption, addQueueOption, addOutOption, addJsonOption]
    .reduce((built, add) => add(built), command)
    .action(run);
}

async function run(name: string, given: RunOptions): Promise<void> {
  const file = isPlanFile(name) ? await readPlanFile(name) : undefined;
  const model = file?.options.model ?? name;
  const options: RunOptions = { ...(file && optionsOf(file)), ...given };
  const ownVary = readVary(given.vary ?? []);
  const vary = { ...file?.vary, ...ownVary };
  refuseSetting(given, Object.keys(vary));
  if (options.shard && options.seed === undefined)
    throw badArgument('--shard needs --seed, so that every shard runs the same plan.');
  if (options.plots && !matchName(model, ['zombie']))
    throw badArgument('--plots draws outbreaks, so it needs the model zombie.');
  if (options.plots && (options.shard ?? options.queue))
    throw badArgument('--plots is for local runs, and does not go with --shard or --queue.');

  const config = await readSettings(model, { config: options.config });
  const sources = [
    ...config,
    ...(file ? [file.set] : []),
    ...(await readSettings(model, { set: given.set })),
  ];
  const varied: ParamSource = {
    values: {},
    placeOf: (param) =>
      Object.hasOwn(ownVary, param)
        ? '--vary'
        : Object.hasOwn(vary, param)
          ? file?.placeOf(`vary.${param}`)
          : undefined,
  };
  const { replicates, paired, precision, maxSteps, timeout, shard, plots, seed = freshSeed() } = options;
  const set = sources.map(({ values }) => values as object);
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
  const folder = options.out ?? unusedFolder(parse(name).name + (shard ? `-shard-${shard.index}` : ''));
  await locatingErrors(
    [...sources, varied],
    conduct((settings) => runSweep(plan, folder, settings), options),
  );
}

function readVary(texts: readonly string[]): Record<string, Value[]> {
  const entries = texts.map((text): [string, Value[]] => {
    const [name, values] = splitAssignment('--vary', text);
    try {
      return [name, parseValues(values)];
    } catch (error) {
      throw error instanceof SimsError
        ? new SimsError(error.code, `--vary ${name}: ${error.message}`)
        : error;
    }
  });
  const twice = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index);
  if (twice) throw badArgument(`--vary has ${twice[0]} twice. Put all of its values in one list.`);
  return Object.fromEntries(entries);
}

function optionsOf({ options, placeOf }: PlanFile): RunOptions {
  const read = ([key, text]: [string, string]): [string, unknown] => {
    try {
      return [key, Object.hasOwn(READERS, key) ? READERS[key as keyof typeof READERS](text) : text];
    } catch (error) {
      throw error instanceof SimsError
        ? new SimsError('INVALID_PLAN', `${placeOf(key)}: ${error.message.replace(/^--[\w-]+/, key)}`)
        : error;
    }
  };
  return Object.fromEntries(Object.entries(options).map(read));
}

function trueOrFalse(text: string): boolean {
  const word = matchName(text, ['true', 'false']);
  if (!word) throw badArgument(`It must be true or false, not ${quote(text)}.`);
  return word === 'true';
}
