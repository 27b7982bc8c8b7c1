import { quote, SimsError, type Seed } from '@sims/core';
import type { Runner } from './engine/batch';
import { execute } from './engine/execute';
import { Schedule, type StopRule } from './engine/schedule';
import { ThreadRunner } from './engine/thread-runner';
import type { RunOptions } from './options';
import { checkNewPlan } from './plan/check-plan';
import { Library } from './plan/library';
import type { CheckedPlan, Plan } from './plan/plan';
import { runSeed } from './plan/run-seed';
import { invalidPlan } from './plan/values';

const FEWEST_RUNS = 50;
const RUNS_WITHOUT_VARIETY = 400;
const MOST_RUNS_A_VALUE = 200_000;
/** Values tried between the bounds, when both lie on one side of the target. */
const SCANNED = 7;
const MOST_NARROWINGS = 30;
/** Of the tolerance: how exactly a value is measured, and how near the target it must then be to end the search. */
const EXACTNESS = 0.4;
const NEARNESS = 0.25;

/** Which value of a parameter gives a metric's mean? */
export interface Question extends Pick<Plan, 'model' | 'set' | 'maxSteps' | 'timeout'> {
  readonly param: string;
  readonly low: number;
  readonly high: number;
  /** For a plain function: whether only whole values are tried. A model's schema knows. */
  readonly whole?: boolean;
  readonly metric: string;
  readonly target: number;
  /** Default 0.01, or 1% of the target if that is more. */
  readonly tolerance?: number;
  readonly seed: Seed;
}

export interface Measurement {
  readonly value: number;
  /** With its 95% interval. */
  readonly mean: number;
  readonly low: number;
  readonly high: number;
  readonly runs: number;
}

/** The best value found, measured on fresh seeds. `runs` counts the search too. */
export interface Answer extends Measurement {
  /** Whether that mean is within the tolerance of the target. */
  readonly reached: boolean;
  /** As asked, or the default. */
  readonly tolerance: number;
}

export interface TuneOptions extends Omit<RunOptions, 'onProgress'> {
  readonly onMeasured?: (measurement: Measurement) => void;
}

/** Searches for the value, whichever way the metric slopes. If `signal` aborts, it throws the signal's reason. */
export async function tune(question: Question, options: TuneOptions = {}): Promise<Answer> {
  const { param, low, high, metric, target, tolerance = Math.max(0.01, Math.abs(target) / 100) } = question;
  if (![low, high, target].every(Number.isFinite) || low >= high)
    throw invalidPlan(`${param} needs a range with LOW below HIGH, and ${metric} a number.`);
  if (!(tolerance > 0)) throw invalidPlan('The tolerance must be above 0.');

  const library = new Library(options.catalog ?? {});
  // Every value meets the same seeds, so that noise hardly changes their order.
  const planAt = (values: number[], purpose: string): Promise<CheckedPlan> =>
    checkNewPlan(
      {
        ...question,
        vary: { [param]: values },
        seed: `${question.seed} ${purpose}`,
        paired: true,
        replicates: MOST_RUNS_A_VALUE,
        precision: { metric, halfWidth: tolerance },
      },
      library,
    );
  const { model } = await library.findModel((await planAt([low, high], 'search')).record.model);
  const whole =
    typeof model === 'function' ? (question.whole ?? false) : model.params.find(param)?.kind === 'integer';

  const runner = new ThreadRunner(library, options.workers);
  let runs = 0;
  const measureAt = async (value: number, purpose: 'search' | 'check'): Promise<Measurement> => {
    const rule = stopRule(metric, EXACTNESS * tolerance, purpose === 'search' ? target : undefined);
    const measurement = await measure(await planAt([value], purpose), rule, runner, options.signal);
    runs += measurement.runs;
    if (purpose === 'search') options.onMeasured?.(measurement);
    return measurement;
  };
  try {
    const value = await search((at) => measureAt(at, 'search'), {
      low,
      high,
      whole,
      target,
      nearness: NEARNESS * tolerance,
    });
    const check = await measureAt(value, 'check');
    return { reached: Math.abs(check.mean - target) <= tolerance, tolerance, ...check, runs };
  } finally {
    await runner.close();
  }
}

/** Enough when the mean is exact enough, or, given a target, as soon as it is plainly on one side of it. */
function stopRule(metric: string, halfWidth: number, target: number | undefined): StopRule {
  return {
    metric,
    isEnough(tally) {
      if (tally.n < (tally.varies ? FEWEST_RUNS : RUNS_WITHOUT_VARIETY)) return false;
      // Twice the interval, because it is looked at after every run.
      return tally.isWithin(
        Math.max(halfWidth, target === undefined ? 0 : Math.abs(tally.mean - target) / 2),
      );
    },
  };
}

async function measure(
  plan: CheckedPlan,
  rule: StopRule,
  runner: Runner,
  signal: AbortSignal | undefined,
): Promise<Measurement> {
  const { key, values } = plan.points[0]!;
  const schedule = new Schedule(plan, rule);
  const keep: Parameters<typeof execute>[3] = ([, replicates, outcomes]) => {
    const failed = outcomes.findIndex((outcome) => typeof outcome === 'string');
    if (failed < 0) return;
    const where = `${plan.record.vary[0]![0]} ${String(values[0])}, seed ${quote(runSeed(key, replicates[failed]!))}`;
    throw new SimsError('RUN_FAILED', `A run failed at ${where}: ${outcomes[failed] as string}`);
  };
  await execute(plan, schedule, runner, keep, signal);
  signal?.throwIfAborted();
  const { mean = NaN, low = mean, high = mean } = schedule.tally.estimate();
  return { value: Number(values[0]), mean, low, high, runs: schedule.done };
}

async function search(
  measureAt: (value: number) => Promise<Measurement>,
  {
    low,
    high,
    whole,
    target,
    nearness,
  }: { low: number; high: number; whole: boolean; target: number; nearness: number },
): Promise<number> {
  const tried: Measurement[] = [];
  const miss = ({ mean }: Measurement): number => Math.abs(mean - target);
  const nearest = (some: readonly Measurement[]): Measurement =>
    some.reduce((best, other) => (miss(other) < miss(best) ? other : best));
  const tryValue = async (value: number): Promise<void> => {
    if (!tried.some((known) => known.value === value)) tried.push(await measureAt(value));
    tried.sort((first, second) => first.value - second.value);
  };
  const bracket = (): [Measurement, Measurement] | undefined => {
    const index = tried.findIndex((one, at) => at > 0 && one.mean > target !== tried[at - 1]!.mean > target);
    return index < 0 ? undefined : [tried[index - 1]!, tried[index]!];
  };
  const isFound = (): boolean => miss(nearest(tried)) <= nearness;

  await tryValue(low);
  await tryValue(high);
  // The metric may still cross the target in between, and come back.
  for (let part = 1; part <= SCANNED && !bracket() && !isFound(); part++)
    await tryValue(between(low, high, part / (SCANNED + 1), whole));

  for (
    let step = 0, ends = bracket();
    ends && step < MOST_NARROWINGS && !isFound();
    step++, ends = bracket()
  ) {
    const [left, right] = ends;
    if (whole && right.value - left.value <= 1) break;
    // Where a straight line says, but never so near an end that the bracket hardly shrinks.
    const share = Math.min(0.75, Math.max(0.25, (target - left.mean) / (right.mean - left.mean)));
    await tryValue(between(left.value, right.value, share, whole));
  }
  return nearest(tried).value;
}

/** A value that far from `from` to `to`, with no more digits than tell it from them. */
function between(from: number, to: number, share: number, whole: boolean): number {
  const exact = from + share * (to - from);
  if (whole) return Math.round(exact);
  const candidates = Array.from({ length: 17 }, (_, digits) => Number(exact.toPrecision(digits + 1)));
  return candidates.find((rounded) => Math.abs(rounded - exact) <= (to - from) / 50) ?? exact;
}
