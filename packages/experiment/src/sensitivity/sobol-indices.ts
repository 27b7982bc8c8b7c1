// Saltelli's design and first-order estimator, and Jansen's total one. The manual names the sources.
import { SimsError } from '@sims/core';
import { listOf, quote } from '@sims/core/internal';
import { deviation, mean } from 'd3-array';
import { runSeed } from '../plan/seeds';
import { Z } from '../statistics/intervals';
import type { Evaluator } from '../study/evaluator';
import type { Trial, TrialResult } from '../study/round';
import type { SensitivityAnswer, SensitivityQuestion, SobolIndices } from '../study/sensitivity-types';
import { sobolPoints } from '../study/sobol-points';
import { FEWEST_EVENTS, rareEventsIn, tooFewEvents } from './rare-events';

export async function sobolIndices(
  { metrics, samples }: SensitivityQuestion,
  evaluator: Evaluator,
): Promise<SensitivityAnswer> {
  const factors = [...evaluator.space.ranges.map(({ name }) => name), 'seed'];
  const results = await evaluator.run(
    { trials: design(evaluator, samples), replicates: 1 },
    { isOnlyRound: true },
  );
  const indices: Record<string, Record<string, SobolIndices>> = {};
  const constant: string[] = [];
  for (const metric of metrics) {
    const values = results.map((result) => numberAt(evaluator, result, metric));
    const byFactor = explain(metric, values, factors);
    if (byFactor) indices[metric] = byFactor;
    else constant.push(metric);
  }
  if (constant.length === metrics.length)
    throw new SimsError(
      'RUN_FAILED',
      `${listOf(constant)} never varied over these ranges, so there is nothing to explain. Widen them, or take more samples if it is rare.`,
    );
  return { kind: 'sensitivity', seed: evaluator.seed, runs: evaluator.runs, indices, constant };
}

/** `values` are one metric's, in the order of the design. Nothing if it never varied. */
function explain(
  metric: string,
  values: readonly number[],
  factors: readonly string[],
): Record<string, SobolIndices> | undefined {
  const runsPerSample = factors.length + 2;
  const column = (index: number): number[] => values.filter((_, run) => run % runsPerSample === index);
  const first = column(0);
  const second = column(1);
  const both = [...first, ...second];
  if (both.every((value) => value === values[0])) return undefined;

  const events = rareEventsIn(both);
  if (events !== undefined && events < FEWEST_EVENTS)
    throw tooFewEvents(metric, events, first.length, runsPerSample);
  const spread = { centre: mean(both)!, unseen: events === undefined ? 0 : (Z * Z) / events };
  const reseeded = column(runsPerSample - 1);
  const indices = factors.map((factor, index) => {
    const mixed = column(2 + index);
    return [factor, indicesOf(first, second, mixed, factor === 'seed' ? first : reseeded, spread)] as const;
  });
  return Object.fromEntries(indices);
}

/** For each sample: a point A, a point B, and A with each factor in turn taken from B. The last factor is the seed. */
function design(evaluator: Evaluator, samples: number): Trial[] {
  const { space } = evaluator;
  return sobolPoints(2 * space.size, samples, evaluator.rng('design')).flatMap((place, sample) => {
    // With a parameter's two values from neighbouring dimensions, the error is about two thirds of that with halves.
    const sideOf = (side: number): number[] => space.valuesAt(place.filter((_, axis) => axis % 2 === side));
    const first = { key: evaluator.keyOf(`${sample} A`), values: sideOf(1) };
    const second = { key: evaluator.keyOf(`${sample} B`), values: sideOf(0) };
    const mixed = second.values.map((value, index) => ({
      key: first.key,
      values: first.values.with(index, value),
    }));
    return [first, second, ...mixed, { key: second.key, values: first.values }];
  });
}

function numberAt(evaluator: Evaluator, { key, values, outcomes }: TrialResult, metric: string): number {
  const value = evaluator.valueOf(outcomes[0]!, metric);
  if (value !== undefined) return Number(value);
  const run = `${evaluator.space.describe(values)}, seed ${quote(runSeed(key, 1))}`;
  throw new SimsError(
    'RUN_FAILED',
    `${metric} has no number at ${run}, and every run needs one. An expression can say what then holds, with test ? yes : no.`,
  );
}

/**
 * Each index is a ratio of two means, and has the interval of the delta method. `reseeded` is A with B's seed.
 * An index of a rare event rests on the few samples that have it twice. `unseen` allows for those that did not come,
 * as Wilson's interval does.
 */
function indicesOf(
  first: number[],
  second: number[],
  mixed: number[],
  reseeded: number[],
  { centre, unseen }: { centre: number; unseen: number },
): SobolIndices {
  const variances = first.map(
    (value, sample) => ((value - centre) ** 2 + (second[sample]! - centre) ** 2) / 2,
  );
  const variance = mean(variances)!;
  const shareOf = (parts: number[]): [share: number, low: number, high: number] => {
    const share = mean(parts)! / variance;
    const reach =
      (Z * deviation(parts, (part, sample) => part - share * variances[sample]!)!) /
      (variance * Math.sqrt(parts.length));
    const half = unseen > 0 ? Math.hypot(reach, unseen) + unseen : reach;
    return [share, share - half, share + half];
  };
  const [alone, firstLow, firstHigh] = shareOf(
    first.map((value, sample) => (second[sample]! - centre) * (mixed[sample]! - value)),
  );
  const changes = first.map((value, sample) => value - mixed[sample]!);
  const [total, totalLow, totalHigh] = shareOf(changes.map((change) => change ** 2 / 2));
  // What a change has in common with a change of the seed is the part that it makes with chance.
  const [net, netLow, netHigh] = shareOf(
    changes.map((change, sample) => change ** 2 / 2 - change * (first[sample]! - reseeded[sample]!)),
  );
  return {
    first: alone,
    firstLow,
    firstHigh,
    total,
    totalLow: Math.max(0, totalLow),
    totalHigh,
    net,
    netLow,
    netHigh,
  };
}
