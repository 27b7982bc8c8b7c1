import { SimsError } from '@sims/core';
import { FEWEST_RUNS, fewestRunsFor, type StopRule } from '../statistics/stop-rule';
import type { Evaluator } from '../study/evaluator';
import type { Goal, Measurement, TuneAnswer } from '../study/tune-types';
import { narrowRange } from './narrow-range';

const RUNS_WITHOUT_VARIETY = 400;
const MOST_RUNS_A_VALUE = 200_000;
/** Searches, each on new seeds and twice as exact, while the check misses a target that lies between two values. */
const MOST_SEARCHES = 3;
/** Of the tolerance: how exactly a value is measured, and how near the target it must then be to end the search. */
const EXACTNESS = 0.4;
const NEARNESS = 0.25;

/** One parameter and one target: it brackets the target, and narrows the bracket. */
export async function tuneOne(
  goal: Goal,
  evaluator: Evaluator,
  onMeasured?: (measurement: Measurement) => void,
): Promise<TuneAnswer> {
  const { metric } = goal;
  const target = Number(goal.aim);
  const tolerance = goal.tolerance!;
  const range = evaluator.space.ranges[0]!;
  await evaluator.requireAllowed([{ values: [range.low] }, { values: [range.high] }]);
  const trail: { values: number[]; means: number[] }[] = [];
  for (let search = 1; ; search++) {
    const scale = tolerance / 2 ** (search - 1);
    // Every value meets the same seeds, so that noise hardly changes their order.
    const keyFor = (purpose: string): string =>
      evaluator.keyOf(search === 1 ? purpose : `${purpose} ${search}`);
    const searchAt = async (value: number): Promise<Measurement> => {
      const measurement = await measure(
        evaluator,
        value,
        keyFor('search'),
        stopRule(metric, EXACTNESS * scale, { target, isQuick: search === 1 }),
      );
      trail.push({ values: [measurement.value], means: [measurement.mean] });
      onMeasured?.(measurement);
      return measurement;
    };
    const { nearest, bracket } = await narrowRange(searchAt, {
      ...range,
      target,
      nearness: NEARNESS * scale,
    });
    const check = await measure(
      evaluator,
      nearest.value,
      keyFor('check'),
      stopRule(metric, EXACTNESS * scale, { target: undefined, isQuick: false }),
    );
    const { value, mean, low, high } = check;
    const reached = Math.abs(mean - target) <= tolerance;
    // Only a miss by chance is worth another search. A metric that steps over the target will do so again.
    const wasNear = Math.abs(nearest.mean - target) <= tolerance + EXACTNESS * scale;
    if (!reached && wasNear && search < MOST_SEARCHES) continue;
    return {
      kind: 'tune',
      seed: evaluator.seed,
      reached,
      tolerance,
      ...check,
      runs: evaluator.runs,
      ...(!reached && bracket && { bracket }),
      values: evaluator.space.named([value]),
      targets: { [metric]: { mean, low, high, reached } },
      trail,
    };
  }
}

/**
 * Enough when the mean is exact enough, or, given a target, as soon as it is plainly on one side of it. A quick rule
 * does not wait for a rare run. If that misleads the search, its check shows it.
 */
function stopRule(
  metric: string,
  halfWidth: number,
  { target, isQuick }: { target: number | undefined; isQuick: boolean },
): StopRule {
  return {
    metric,
    isEnough(tally, runs) {
      if (!tally.varies && runs < RUNS_WITHOUT_VARIETY) return false;
      if (!isQuick && !tally.isExact && runs < fewestRunsFor(tally)) return false;
      // Twice the interval, because it is looked at after every run.
      const distance = target === undefined ? 0 : Math.abs(tally.mean - target) / 2;
      return tally.n >= FEWEST_RUNS && tally.isWithin(Math.max(halfWidth, distance));
    },
  };
}

async function measure(
  evaluator: Evaluator,
  value: number,
  key: string,
  rule: StopRule,
): Promise<Measurement> {
  const [result] = await evaluator.run(
    { trials: [{ key, values: [value] }], replicates: MOST_RUNS_A_VALUE },
    { stopRule: rule },
  );
  const { mean, low, high } = evaluator.tallyOf(result!, rule.metric).estimate();
  if (mean === undefined)
    throw new SimsError(
      'RUN_FAILED',
      `No run gave ${rule.metric} a value at ${evaluator.space.describe([value])}.`,
    );
  // A folder's round may be of another value, if an earlier release began it.
  return { value: result!.values[0]!, mean, low, high, runs: result!.outcomes.length };
}
