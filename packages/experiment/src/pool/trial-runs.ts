// Runs that are done to learn something of a model, and that go into no journal.
import type { CheckedPlan } from '../plan/plan';
import { batchOf, type Batch, type BatchResult } from '../run/batch';
import type { Outcome } from '../run/outcome';
import type { PoolHost } from './pool-host';

export const TRIAL_MILLISECONDS = 250;
/** A slow model gets this many times as long, to do the fewest runs. */
export const MOST_OVERRUN = 10;
const FEWEST_RUNS = 8;
/** Its multiples spread evenly over any number of points, and keep step with no varied name. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Some runs from all over a plan, each in a slice of its own. */
export function spreadBatch(plan: CheckedPlan, runs: number): Batch {
  const work = Array.from({ length: runs }, (_, index) => ({
    point: Math.floor(((index * GOLDEN_RATIO) % 1) * plan.points.length),
    replicates: [index + 1],
  }));
  return batchOf(plan, work, TRIAL_MILLISECONDS);
}

/** As many of a batch's first runs as fit in its time. Each run must have a slice of its own. */
export async function runTrials(host: PoolHost, batch: Batch, signal?: AbortSignal): Promise<BatchResult> {
  const outcomes: Outcome[] = [];
  let milliseconds = 0;
  let usedMathRandom = false;
  while (outcomes.length < batch.slices.length) {
    const allowed = outcomes.length < FEWEST_RUNS ? MOST_OVERRUN * batch.milliseconds : batch.milliseconds;
    if (milliseconds > allowed) break;
    const result = await host.run({ ...batch, slices: batch.slices.slice(outcomes.length) }, signal);
    outcomes.push(...result.outcomes);
    milliseconds += result.milliseconds;
    if (result.usedMathRandom) usedMathRandom = true;
  }
  return { outcomes, milliseconds, usedMathRandom };
}
