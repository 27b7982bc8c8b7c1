import { SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import { cellsOf, DEFAULT_MAX_STEPS, traceOf, type Outcome } from '../engine/batch';
import { batchOf } from '../engine/execute';
import { ThreadRunner } from '../engine/thread-runner';
import { checkRecord } from './check-plan';
import type { Offer } from './check-probes';
import type { Library } from './library';
import type { CheckedPlan, PlanRecord } from './plan';
import { runSeed } from './run-seed';
import { requireRoomForSeries } from './series-room';
import { invalidPlan } from './values';

const MOST_TRIALS = 8;
const TRIAL_MILLISECONDS = 500;

/**
 * Validates a sweep that has not begun. It writes nothing, and runs nothing either, but for a few trials where
 * a function's metrics or the length of a series cannot be known otherwise.
 */
export async function checkNew(record: PlanRecord, library: Library): Promise<CheckedPlan> {
  const plan = await checkRecord(record, library);
  const { probes, shown, maxSteps = DEFAULT_MAX_STEPS } = record;
  if (!probes && !shown) return plan;
  const { code, facts } = await library.findModel(record.model);
  if (!facts && probes?.counts.length) throw invalidPlan('A function has no events to count.');
  if (!facts && probes?.series.length && !(await library.yields(code)))
    throw invalidPlan(
      'A plain function has no steps for a series. Make it a generator that yields its metrics at each step.',
    );

  let trials: Promise<Outcome[]> | undefined;
  const tried = (): Promise<Outcome[]> => (trials ??= tryRuns(plan, library));
  const offer = await offerOf(plan, library, tried);
  (await import('./check-probes')).checkProbes(plan, offer);

  if (!probes?.series.length) return plan;
  const known = plan.reading.points.map(({ mostSteps }) => mostSteps);
  const seen = known.includes(undefined)
    ? (await tried()).map((outcome) => traceOf(outcome)?.steps ?? 0)
    : [];
  requireRoomForSeries(
    record,
    known.map((steps) => Math.min(maxSteps, steps ?? Math.max(0, ...seen))),
  );
  return plan;
}

/** The first run of the plan, its last, and some between, with nothing taken from them but their length. */
async function tryRuns(plan: CheckedPlan, library: Library): Promise<Outcome[]> {
  const runner = new ThreadRunner(library, library.pool);
  const last = plan.points.length - 1;
  const probes = { derived: [], series: [], every: 1, counts: [] };
  const outcomes: Outcome[] = [];
  const end = performance.now() + TRIAL_MILLISECONDS;
  const isEnough = (): boolean =>
    performance.now() > end && outcomes.some((outcome) => typeof outcome !== 'string');
  for (let trial = 0; trial < MOST_TRIALS && !(trial > Math.min(last, 1) && isEnough()); trial++) {
    const point = trial === 0 ? 0 : Math.round((last * (MOST_TRIALS - trial)) / (MOST_TRIALS - 1));
    const work = [{ point, replicates: [trial + 1] }];
    outcomes.push(...(await runner.run({ ...batchOf(plan, work, 0), probes, isTrial: true })).outcomes);
  }
  return outcomes;
}

/** A function's columns are those of its first run that succeeds. */
export async function offerOf(
  plan: CheckedPlan,
  library: Library,
  tried = (): Promise<Outcome[]> => tryRuns(plan, library),
): Promise<Offer> {
  const { facts } = await library.findModel(plan.record.model);
  const metrics = plan.record.metrics ?? [];
  if (facts)
    return {
      metrics,
      texts: metrics.filter((name) => facts.metrics[name]!.kind === 'text'),
      params: facts.paramNames,
    };
  const trials = await tried();
  const cells = trials.map(cellsOf).find(Boolean);
  if (!cells) {
    const seed = quote(runSeed(plan.points[0]!.key, 1));
    throw new SimsError(
      'RUN_FAILED',
      `Every trial run failed. The first, with seed ${seed}: ${trials[0] as string}`,
    );
  }
  const texts = Object.entries(cells).flatMap(([name, value]) =>
    typeof value === 'string' && value !== '' ? name : [],
  );
  return { metrics: Object.keys(cells), texts, params: [] };
}
