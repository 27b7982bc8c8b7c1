import { findSpec, quote, SimsError, type Seed } from '@sims/core';
import type { Runner } from './engine/batch';
import { execute } from './engine/execute';
import { Schedule } from './engine/schedule';
import { FEWEST_RUNS, isPrecise, type StopRule } from './engine/stop-rule';
import { ThreadRunner } from './engine/thread-runner';
import type { RunOptions } from './options';
import { checkNew } from './plan/check-new';
import { Library } from './plan/library';
import type { CheckedPlan, Plan } from './plan/plan';
import { runSeed } from './plan/run-seed';
import { settlePlan } from './plan/settle-plan';
import { invalidPlan } from './plan/values';
import { withPool } from './threads/pool';
import { search } from './tune-search';

const RUNS_WITHOUT_VARIETY = 400;
const MOST_RUNS_A_VALUE = 200_000;
/** Searches, each on new seeds and twice as exact, while the check misses a target that lies between two values. */
const MOST_ROUNDS = 3;
/** Of the tolerance: how exactly a value is measured, and how near the target it must then be to end the search. */
const EXACTNESS = 0.4;
const NEARNESS = 0.25;

/** Which value of a parameter gives a metric's mean? */
export interface Question extends Pick<Plan, 'model' | 'preset' | 'set' | 'maxSteps' | 'timeout'> {
  readonly param: string;
  readonly low: number;
  readonly high: number;
  /** For a plain function: whether only whole values are tried. A model's schema knows. */
  readonly whole?: boolean;
  readonly metric: string;
  /** Metrics as `NAME=EXPRESSION`, which `metric` can name. */
  readonly derived?: readonly string[];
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
  /** After a miss: the nearest two values whose means lay on either side of the target, if any did. */
  readonly bracket?: readonly [Measurement, Measurement];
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

  const { model, preset, set, derived, maxSteps, timeout } = question;
  const seek = async (library: Library, runner: Runner): Promise<Answer> => {
    // Every value meets the same seeds, so that noise hardly changes their order.
    const planAt = async (values: number[], seeds: string): Promise<CheckedPlan> => {
      const [vary, seed] = [{ [param]: values }, `${question.seed} ${seeds}`];
      const stop = { replicates: MOST_RUNS_A_VALUE, precision: { metric, halfWidth: tolerance } };
      const plan = {
        model,
        preset,
        set,
        metric: derived,
        maxSteps,
        timeout,
        vary,
        seed,
        paired: true,
        ...stop,
      };
      return checkNew(await settlePlan(plan, library), library);
    };
    const { schema } = (await planAt([low, high], 'search')).reading;
    const whole = schema ? findSpec(schema, param)?.kind === 'integer' : (question.whole ?? false);

    let runs = 0;
    for (let round = 1, scale = tolerance; ; round++, scale /= 2) {
      const measureAt = async (value: number, purpose: 'search' | 'check'): Promise<Measurement> => {
        const plan = await planAt([value], round === 1 ? purpose : `${purpose} ${round}`);
        const rule = stopRule(metric, EXACTNESS * scale, purpose === 'search' ? target : undefined);
        const measurement = await measure(plan, rule, runner, options.signal);
        runs += measurement.runs;
        if (purpose === 'search') options.onMeasured?.(measurement);
        return measurement;
      };
      const nearness = NEARNESS * scale;
      const { nearest, bracket } = await search((at) => measureAt(at, 'search'), {
        low,
        high,
        whole,
        target,
        nearness,
      });
      const check = await measureAt(nearest.value, 'check');
      const reached = Math.abs(check.mean - target) <= tolerance;
      // Only a miss by chance is worth another round. A metric that steps over the target will do so again.
      const wasNear = Math.abs(nearest.mean - target) <= tolerance + EXACTNESS * scale;
      if (reached || !wasNear || round === MOST_ROUNDS)
        return { reached, tolerance, ...check, runs, ...(!reached && bracket && { bracket }) };
    }
  };
  return withPool(options, (pool) => {
    const library = new Library(pool, options.catalog);
    return seek(library, new ThreadRunner(library, pool));
  }).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    throw error;
  });
}

/** Enough when the mean is exact enough, or, given a target, as soon as it is plainly on one side of it. */
function stopRule(metric: string, halfWidth: number, target: number | undefined): StopRule {
  return {
    metric,
    isEnough(tally, runs) {
      if (!tally.varies && runs < RUNS_WITHOUT_VARIETY) return false;
      if (target === undefined) return tally.varies ? isPrecise(tally, halfWidth) : tally.isWithin(halfWidth);
      // Twice the interval, because it is looked at after every run.
      return tally.n >= FEWEST_RUNS && tally.isWithin(Math.max(halfWidth, Math.abs(tally.mean - target) / 2));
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
  const where = `${plan.record.vary[0]![0]} ${String(values[0])}`;
  const schedule = new Schedule(plan, rule);
  const keep: Parameters<typeof execute>[3] = ([, replicates, outcomes]) => {
    const failed = outcomes.findIndex((outcome) => typeof outcome === 'string');
    if (failed < 0) return;
    const seed = quote(runSeed(key, replicates[failed]!));
    throw new SimsError(
      'RUN_FAILED',
      `A run failed at ${where}, seed ${seed}: ${outcomes[failed] as string}`,
    );
  };
  await execute(plan, schedule, runner, keep, signal);
  signal?.throwIfAborted();
  const { mean, low = mean!, high = mean! } = schedule.tally.estimate();
  if (mean === undefined)
    throw new SimsError('RUN_FAILED', `No run gave ${rule.metric} a value at ${where}.`);
  return { value: Number(values[0]), mean, low, high, runs: schedule.done };
}
