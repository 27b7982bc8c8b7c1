// Saltelli's design and first-order estimator, and Jansen's total one. The manual names the sources.
import { SimsError } from '@sims/core';
import { listOf, quote } from '@sims/core/internal';
import { deviation, mean } from 'd3-array';
import { runSeed } from '../../plan/run-seed';
import { Z } from '../../results/intervals';
import type { Lab } from '../lab';
import type { Trial, Tried } from '../round';
import type { SensitivityAnswer, SensitivityQuestion, SobolIndices } from './question';
import { sobolPoints } from '../sobol-points';

export async function sobolIndices(
  { metrics, samples }: SensitivityQuestion,
  lab: Lab,
): Promise<SensitivityAnswer> {
  const factors = [...lab.space.ranges.map(({ name }) => name), 'seed'];
  const tried = await lab.run({ trials: design(lab, samples), replicates: 1 }, { isAll: true });
  const width = factors.length + 2;
  const explained = metrics.flatMap((metric) => {
    const values = tried.map((one) => numberAt(lab, one, metric));
    const [first, second, ...mixed] = Array.from({ length: width }, (_, column) =>
      values.filter((_, run) => run % width === column),
    );
    const centre = mean([...first!, ...second!])!;
    if ([...first!, ...second!].every((value) => value === values[0])) return [];
    const indices = factors.map(
      (factor, index) =>
        [
          factor,
          indicesOf(first!, second!, mixed[index]!, factor === 'seed' ? first! : mixed.at(-1)!, centre),
        ] as const,
    );
    return [[metric, Object.fromEntries(indices)] as const];
  });
  const constant = metrics.filter((metric) => !explained.some(([other]) => other === metric));
  if (explained.length > 0)
    return {
      kind: 'sensitivity',
      seed: lab.seed,
      runs: lab.runs,
      indices: Object.fromEntries(explained),
      constant,
    };
  throw new SimsError(
    'RUN_FAILED',
    `${listOf(constant)} never varied over these ranges, so there is nothing to explain. Widen them, or take more samples if it is rare.`,
  );
}

/** For each sample: a point A, a point B, and A with each factor in turn taken from B. The last factor is the seed. */
function design(lab: Lab, samples: number): Trial[] {
  const { space } = lab;
  return sobolPoints(2 * space.size, samples, lab.rng('design')).flatMap((place, sample) => {
    // With a parameter's two values from neighbouring dimensions, the error is about two thirds of that with halves.
    const sideOf = (side: number): number[] => space.valuesAt(place.filter((_, axis) => axis % 2 === side));
    const first = { key: lab.keyOf(`${sample} A`), values: sideOf(1) };
    const second = { key: lab.keyOf(`${sample} B`), values: sideOf(0) };
    const mixed = second.values.map((value, index) => ({
      key: first.key,
      values: first.values.with(index, value),
    }));
    return [first, second, ...mixed, { key: second.key, values: first.values }];
  });
}

function numberAt(lab: Lab, { key, values, outcomes }: Tried, metric: string): number {
  const value = lab.valueOf(outcomes[0]!, metric);
  if (value !== undefined) return Number(value);
  const run = `${lab.space.describe(values)}, seed ${quote(runSeed(key, 1))}`;
  throw new SimsError(
    'RUN_FAILED',
    `${metric} has no number at ${run}, and every run needs one. An expression can say what then holds, with test ? yes : no.`,
  );
}

/** Each index is a ratio of two means, and has the interval of the delta method. `reseeded` is A with B's seed. */
function indicesOf(
  first: number[],
  second: number[],
  mixed: number[],
  reseeded: number[],
  centre: number,
): SobolIndices {
  const variances = first.map(
    (value, sample) => ((value - centre) ** 2 + (second[sample]! - centre) ** 2) / 2,
  );
  const variance = mean(variances)!;
  const shareOf = (parts: number[]): [share: number, low: number, high: number] => {
    const share = mean(parts)! / variance;
    const half =
      (Z * deviation(parts, (part, sample) => part - share * variances[sample]!)!) /
      (variance * Math.sqrt(parts.length));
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
