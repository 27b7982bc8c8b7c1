import { countOf, printable, quote, SimsError } from '@sims/core';
import { tune, type Measurement, type Question } from '@sims/experiment';
import {
  addParamOptions,
  EXIT,
  freshSeed,
  interruption,
  splitAssignment,
  stderr,
  stdout,
  type ParamOptions,
} from '@sims/terminal';
import { Command } from 'commander';
import { catalog } from '../catalog';
import { addJsonOption, addWorkersOption, type ConductOptions } from '../conduct';
import { estimateText } from '../estimate-rows';
import { locatingErrors, numberOf, readSettings, refuseSetting } from '../settings';
import { addLimitOptions } from './run';

interface TuneOptions
  extends ParamOptions, ConductOptions, Pick<Question, 'tolerance' | 'maxSteps' | 'timeout'> {
  readonly param: string;
  readonly target: string;
  readonly seed?: string;
}

export function tuneCommand(): Command {
  const command = new Command('tune')
    .description("find the value of a parameter that gives a metric's mean")
    .argument('<model>', 'halloween, maze, rpg, zombie, or your own module')
    .requiredOption('--param <name=low..high>', 'the parameter, and where to look')
    .requiredOption('--target <metric=value>', 'the mean to reach')
    .option('--tolerance <t>', 'how near is near enough (default: 0.01, or 1% of the target)', (text) =>
      numberOf('--tolerance', text),
    );
  return addJsonOption(addWorkersOption(addLimitOptions(addParamOptions(command)))).action(answer);
}

async function answer(model: string, options: TuneOptions): Promise<void> {
  const { seed = freshSeed(), tolerance, maxSteps, timeout, workers } = options;
  const [param, range] = splitAssignment('--param', options.param);
  const [metric, goal] = splitAssignment('--target', options.target);
  const bounds = range.split('..');
  if (bounds.length !== 2)
    throw new SimsError('INVALID_ARGUMENT', `--param takes NAME=LOW..HIGH, not ${quote(options.param)}.`);
  const [low, high] = bounds.map((bound) => numberOf('--param', bound)) as [number, number];
  refuseSetting(options, [param]);
  const sources = await readSettings(model, options);
  const whole =
    !bounds.some((bound) => bound.includes('.')) && Number.isInteger(low) && Number.isInteger(high);
  const set = sources.map(({ values }) => values as object);
  const question = {
    model,
    set,
    param,
    low,
    high,
    whole,
    metric,
    target: numberOf('--target', goal),
    tolerance,
    seed,
    maxSteps,
    timeout,
  };

  const text = (found: Measurement): string =>
    printable(`${param} = ${found.value} gives ${metric} ${estimateText(found)}`);
  let tried = 0;
  const onMeasured = (found: Measurement): void => {
    if (tried++ === 0) stderr.line(printable(`Tuning with seed ${seed}`));
    stderr.line(`  ${text(found)} in ${countOf(found.runs, 'run')}`);
  };
  const signal = interruption();
  const result = await locatingErrors(
    sources,
    tune(question, { catalog, workers, signal, onMeasured }),
  ).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!result) {
    stderr.line('Interrupted.');
    return;
  }

  const { tolerance: within, ...answer } = result;
  if (options.json) stdout.json(answer);
  else stdout.line(`${text(result)} on fresh seeds, after ${countOf(result.runs, 'run')} in all.`);
  if (result.reached) return;
  stdout.flush();
  stderr.line(
    printable(
      `error: The target is out of reach: no ${param} from ${low} to ${high} was found to give ${metric} within ${within} of ${question.target}.`,
    ),
  );
  process.exitCode = EXIT.failed;
}
