import { countOf, findSpec, printable, quote, separatorAdvice, SimsError } from '@sims/core';
import { tune, type Answer, type Measurement, type Question } from '@sims/experiment';
import { anyNumber, freshSeed, splitAssignment } from '@sims/files';
import { estimateText } from '@sims/report/tables';
import {
  addParamOptions,
  repeatable,
  EXIT,
  interruption,
  readParamSources,
  stderr,
  stdout,
  type ParamOptions,
} from '@sims/terminal';
import { Command } from 'commander';
import { catalog } from '../catalog';
import { addJsonOption, addPresetOption, addWorkersOption, warn, type ConductOptions } from '../conduct';
import { layersOf, locatingErrors, refuseSetting, specOfModel } from '../settings';
import { addLimitOptions } from './run';

interface TuneOptions
  extends ParamOptions, ConductOptions, Pick<Question, 'preset' | 'tolerance' | 'maxSteps' | 'timeout'> {
  readonly param: string;
  readonly target: string;
  readonly metric?: readonly string[];
  readonly seed?: string;
}

export function tuneCommand(): Command {
  const command = new Command('tune')
    .description("find the value of a parameter that gives a metric's mean")
    .argument('<model>', 'halloween, maze, rpg, zombie, or your own module')
    .requiredOption('--param <name=low..high>', 'the parameter, and where to look')
    .requiredOption('--target <metric=value>', 'the mean to reach')
    .option('--metric <name=expression>', 'work out a new metric; repeatable', repeatable)
    .option(
      '--tolerance <t>',
      'how near is near enough (default: 0.01, or 1% of the target)',
      anyNumber('--tolerance'),
    );
  return addJsonOption(addWorkersOption(addLimitOptions(addParamOptions(addPresetOption(command))))).action(
    answer,
  );
}

async function answer(model: string, options: TuneOptions): Promise<void> {
  const { seed = freshSeed(), tolerance, maxSteps, timeout, workers, loadTimeout } = options;
  const [param, range] = splitAssignment('--param', options.param);
  const [metric, goal] = splitAssignment('--target', options.target);
  const bounds = range.split('..');
  if (bounds.length !== 2)
    throw new SimsError('INVALID_ARGUMENT', `--param takes NAME=LOW..HIGH, not ${quote(options.param)}.`);
  const [low, high] = bounds.map(anyNumber('--param')) as [number, number];
  const spec = await specOfModel(model, options);
  const isInteger = spec && findSpec(spec, param)?.kind === 'integer';
  const advice = bounds.map((bound) => isInteger && separatorAdvice(bound, 'integer')).find(Boolean);
  if (advice) throw new SimsError('INVALID_ARGUMENT', `--param: ${advice}`);
  refuseSetting(options, [param], spec);
  const sources = await readParamSources(spec, options);
  // Nobody tunes a choice of two, so `0..1` is a chance or a share.
  const whole =
    [low, high].every(Number.isInteger) && !bounds.join().includes('.') && !(low === 0 && high === 1);
  const set = layersOf(sources, spec);
  const question = {
    model,
    preset: options.preset,
    set,
    derived: options.metric,
    param,
    low,
    high,
    whole,
    metric,
    target: anyNumber('--target')(goal),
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
    tune(question, { catalog, workers, loadTimeout, signal, onMeasured, onWarning: warn }),
  ).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!result) {
    stderr.line('Interrupted.');
    return;
  }

  const { reached, value, mean, runs, bracket } = result;
  if (options.json) stdout.json({ reached, value, mean, low: result.low, high: result.high, runs, bracket });
  else stdout.line(`${text(result)} on fresh seeds, after ${countOf(runs, 'run')} in all.`);
  if (reached) return;
  stdout.flush();
  stderr.line(printable(`error: ${missText(question, result)}`));
  process.exitCode = EXIT.failed;
}

function missText({ param, low, high, metric, target }: Question, { bracket, tolerance }: Answer): string {
  const near = `within ${tolerance} of ${target}`;
  if (!bracket)
    return `The target is out of reach: no ${param} from ${low} to ${high} was found to give ${metric} ${near}.`;
  const [left, right] = bracket.map((end) => `${estimateText(end)} at ${end.value}`) as [string, string];
  return `The target lies between two values of ${param}: ${metric} is ${left}, and ${right}. The nearer was not ${near} on fresh seeds. Raise --tolerance, or tune something finer.`;
}
