import { SimsError } from '@sims/core';
import type { Evaluator } from '../study/evaluator';
import { clamp } from '../study/space';
import type { Measurement, TuneAnswer } from '../study/tune-types';
import type { Aims } from './aims';
import { bestAllowed } from './best-allowed';
import type { Surface } from './surface';

const MOST_CHECKS = 3;
const RUNS = { withoutNoise: 100, fewest: 400, most: 200_000 };
/** Standard errors, in tolerances. */
const EXACTNESS = { glance: 1, aiming: 0.35, check: 0.28 };
/** A miss of more tolerances than this is not by chance. */
const NEAR_MISS = 4;

/** Where a search stands: the centre and the size of its box, and the runs at each point there. */
export interface TrustRegion {
  readonly place: readonly number[];
  readonly radius: number;
  readonly replicates: number;
}

/** Where a search has ended. */
export interface SearchEnd extends TrustRegion {
  readonly surface: Surface;
}

type Estimate = Pick<Measurement, 'mean' | 'low' | 'high'>;

/**
 * Measures the settings on seeds that the search did not use, and adds that to `trail`. After a near miss it
 * corrects them, and measures again. With `mayGiveUp`, it gives nothing if the surface turns out to be wrong.
 */
export async function verifySettings(
  evaluator: Evaluator,
  aims: Aims,
  { place, surface, radius }: SearchEnd,
  trail: TuneAnswer['trail'][number][],
  mayGiveUp: boolean,
): Promise<TuneAnswer | undefined> {
  const { space } = evaluator;
  /** Round numbers, if the model allows them. */
  const settingsAt = async (wanted: readonly number[]): Promise<number[] | undefined> => {
    const candidates = [space.roundValuesAt(wanted, radius / 1000), space.valuesAt(wanted)];
    const [first] = await evaluator.allowed(candidates.map((values) => ({ values })));
    return first?.values;
  };
  const missesAt = (values: number[]): number[] =>
    aims.missesOf(surface.meansAt(space.placeOf(values))).map(Math.abs);
  /** It also makes the surface pass through what it finds. */
  const measure = async (values: number[], exactness: number): Promise<Estimate[]> => {
    const needs = aims.needsAt(surface.meansAt(space.placeOf(values)), exactness);
    const variances = surface.at(space.placeOf(values), 'varianceAt');
    const wanted = Math.max(...needs.map((need, goal) => variances[goal]! / need ** 2));
    const estimates = await estimatesAt(evaluator, aims, values, wanted, `check ${trail.length}`);
    trail.push({ values, means: estimates.map(({ mean }) => mean) });
    surface.shiftTo(space.placeOf(values), trail.at(-1)!.means);
    return estimates;
  };

  let values = (await settingsAt(place))!;
  const needs = aims.needsAt(surface.meansAt(place), EXACTNESS.aiming);
  const promised = missesAt(values);
  const countMissed = (misses: number[]): number => misses.filter((miss) => miss > 1).length;
  if (aims.areTargets && surface.at(place, 'errorAt').some((error, goal) => error > needs[goal]!)) {
    // A rough look first, since a surface that is wrong is so by much.
    await measure(values, EXACTNESS.glance);
    if (mayGiveUp && missesAt(values).some((miss, goal) => miss > 1.2 * promised[goal]! + NEAR_MISS))
      return undefined;
    values = (await settingsAt(await bestAllowed(surface, aims, evaluator))) ?? values;
    await measure(values, EXACTNESS.aiming);
    values = (await settingsAt(await bestAllowed(surface, aims, evaluator))) ?? values;
  }
  for (let check = 1; ; check++) {
    const estimates = await measure(values, EXACTNESS.check);
    const misses = aims.missesOf(estimates.map(({ mean }) => mean)).map(Math.abs);
    const isNear = check < MOST_CHECKS && misses.some((miss) => miss > 1 && miss < NEAR_MISS);
    const better = isNear ? await settingsAt(await bestAllowed(surface, aims, evaluator)) : undefined;
    if (better && countMissed(missesAt(better)) < countMissed(misses)) {
      values = better;
      continue;
    }
    if (mayGiveUp && countMissed(misses) > countMissed(promised)) return undefined;
    const targets = estimates.map((estimate, goal) => ({ ...estimate, reached: misses[goal]! <= 1 }));
    return {
      kind: 'tune',
      seed: evaluator.seed,
      ...targets[0]!,
      reached: targets.every(({ reached }) => reached),
      tolerance: aims.tolerances[0]!,
      value: values[0]!,
      runs: evaluator.runs,
      values: space.named(values),
      targets: Object.fromEntries(aims.goals.map(({ metric }, goal) => [metric, targets[goal]!])),
      trail,
    };
  }
}

async function estimatesAt(
  evaluator: Evaluator,
  { goals }: Aims,
  values: number[],
  runs: number,
  purpose: string,
): Promise<Estimate[]> {
  const replicates = runs === 0 ? RUNS.withoutNoise : Math.ceil(clamp(runs, RUNS.fewest, RUNS.most));
  const [result] = await evaluator.run({ trials: [{ key: evaluator.keyOf(purpose), values }], replicates });
  return goals.map(({ metric }) => {
    const { mean, low, high } = evaluator.tallyOf(result!, metric).estimate();
    if (mean !== undefined) return { mean, low, high };
    throw new SimsError(
      'RUN_FAILED',
      `No run gave ${metric} a value at ${evaluator.space.describe(values)}.`,
    );
  });
}
