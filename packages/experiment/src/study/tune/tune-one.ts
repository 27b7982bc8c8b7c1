import { SimsError } from '@sims/core';
import { FEWEST_RUNS, isPrecise, type StopRule } from '../../engine/stop-rule';
import type { Lab } from '../lab';
import { narrowRange } from './narrow-range';
import type { Goal, Measurement, TuneAnswer } from './question';

const RUNS_WITHOUT_VARIETY = 400;
const MOST_RUNS_A_VALUE = 200_000;
/** Searches, each on new seeds and twice as exact, while the check misses a target that lies between two values. */
const MOST_ROUNDS = 3;
/** Of the tolerance: how exactly a value is measured, and how near the target it must then be to end the search. */
const EXACTNESS = 0.4;
const NEARNESS = 0.25;

/** One parameter and one target. */
export async function tuneOne(
  goal: Goal,
  lab: Lab,
  onMeasured?: (measurement: Measurement) => void,
): Promise<TuneAnswer> {
  const [{ metric }, target, tolerance] = [goal, Number(goal.aim), goal.tolerance!];
  const range = lab.space.ranges[0]!;
  await lab.requireAllowed([[range.low], [range.high]]);
  const trail: { values: number[]; means: number[] }[] = [];
  for (let round = 1, scale = tolerance; ; round++, scale /= 2) {
    // Every value meets the same seeds, so that noise hardly changes their order.
    const keyFor = (purpose: string): string => lab.keyOf(round === 1 ? purpose : `${purpose} ${round}`);
    const searchAt = async (value: number): Promise<Measurement> => {
      const measurement = await measure(
        lab,
        value,
        keyFor('search'),
        stopRule(metric, EXACTNESS * scale, target),
      );
      trail.push({ values: [value], means: [measurement.mean] });
      onMeasured?.(measurement);
      return measurement;
    };
    const { nearest, bracket } = await narrowRange(searchAt, {
      ...range,
      target,
      nearness: NEARNESS * scale,
    });
    const check = await measure(
      lab,
      nearest.value,
      keyFor('check'),
      stopRule(metric, EXACTNESS * scale, undefined),
    );
    const { value, mean, low, high } = check;
    const reached = Math.abs(mean - target) <= tolerance;
    // Only a miss by chance is worth another round. A metric that steps over the target will do so again.
    const wasNear = Math.abs(nearest.mean - target) <= tolerance + EXACTNESS * scale;
    if (!reached && wasNear && round < MOST_ROUNDS) continue;
    return {
      kind: 'tune',
      seed: lab.seed,
      reached,
      tolerance,
      ...check,
      runs: lab.runs,
      ...(!reached && bracket && { bracket }),
      values: lab.space.named([value]),
      targets: { [metric]: { mean, low, high, reached } },
      trail,
    };
  }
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

async function measure(lab: Lab, value: number, key: string, rule: StopRule): Promise<Measurement> {
  const [tried] = await lab.run(
    { trials: [{ key, values: [value] }], replicates: MOST_RUNS_A_VALUE },
    { rule },
  );
  const { mean, low = mean!, high = mean! } = lab.tallyOf(tried!, rule.metric).estimate();
  if (mean === undefined)
    throw new SimsError(
      'RUN_FAILED',
      `No run gave ${rule.metric} a value at ${lab.space.describe([value])}.`,
    );
  return { value, mean, low, high, runs: tried!.outcomes.length };
}
