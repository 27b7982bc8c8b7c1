import type { Model } from '@sims/core';
import { setOptions, shellCommand } from '@sims/files/portable';
import { mostStepsOf, settingsOf, type Question } from './question';
import { seriesOf } from './series';

/** A longer run is recorded at every second step, or third, and so on. */
const MOST_RECORDS = 1000;

/** What a question's plan and its command both say, beside the parameters. */
interface SweepOptions {
  readonly metric?: string[];
  readonly series?: string[];
  readonly every?: number;
  readonly maxSteps?: number | undefined;
  readonly replicates: number;
  readonly paired: true;
  readonly seed: string;
}

/** Every point and every question with one seed meets the same seeds, so that less of a difference is luck. */
export function sweepOptionsOf(model: Model, question: Question): SweepOptions {
  const { seed, params, vary, maxSteps, replicates } = question;
  const options = { maxSteps, replicates, paired: true, seed } as const;
  const series = vary ? [] : seriesOf(model);
  if (series.length === 0) return options;

  const every = Math.ceil((maxSteps ?? mostStepsOf(model, params) ?? 1) / MOST_RECORDS);
  const definitions = series.flatMap(({ definition }) => definition ?? []);
  // A sweep that is given any metric shows no other.
  const measured = Object.keys(model.metrics).filter((name) => model.metrics[name]!.kind !== 'text');
  return {
    ...(definitions.length > 0 && { metric: [measured.join(), ...definitions].filter(Boolean) }),
    series: [series.map(({ metric }) => metric).join()],
    ...(every > 1 && { every }),
    ...options,
  };
}

/** The line for a shell that gives a question's numbers. `name` is the model's, or that of its file. */
export function commandOf(model: Model, question: Question, name: string): string {
  const { vary } = question;
  const { metric = [], series = [], every, maxSteps, replicates, seed } = sweepOptionsOf(model, question);
  const option = (flag: string, value: string | number | undefined): string[] =>
    value === undefined ? [] : [flag, String(value)];
  return shellCommand([
    ...['sims-sweep', 'run', name],
    ...option('--vary', vary && `${vary.name}=${vary.values}`),
    ...setOptions(settingsOf(model, question), model.params.spec),
    ...metric.flatMap((one) => option('--metric', one)),
    ...option('--series', series[0]),
    ...option('--every', every),
    ...option('--max-steps', maxSteps),
    ...option('--replicates', replicates),
    '--paired',
    ...option('--seed', seed),
  ]);
}
