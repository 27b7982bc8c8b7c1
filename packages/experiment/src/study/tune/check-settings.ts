import { SimsError } from '@sims/core';
import type { Lab } from '../lab';
import { Aims } from './aims';
import { bestAllowed } from './best-allowed';
import type { TuneAnswer } from './question';
import { Surface } from './surface';

const MOST_CHECKS = 3;
const RUNS = { withoutNoise: 100, fewest: 400, most: 200_000 };
/** Standard errors, in tolerances. */
const EXACTNESS = { glance: 1, aiming: 0.35, check: 0.28 };
/** A miss of more tolerances than this is not by chance. */
const NEAR_MISS = 4;

type Estimate = Readonly<Record<'mean' | 'low' | 'high', number>>;

/**
 * Measures the settings on seeds that the search did not use, and adds that to `trail`. After a near miss it
 * corrects them, and measures again. With `mayGiveUp`, it gives nothing if the surface turns out to be wrong.
 */
export async function checkSettings(
  lab: Lab,
  aims: Aims,
  { place, surface, radius }: Landing,
  trail: TuneAnswer['trail'][number][],
  mayGiveUp: boolean,
): Promise<TuneAnswer | undefined> {
  const { space } = lab;
  const settingsAt = async (wanted: readonly number[]): Promise<number[] | undefined> =>
    (
      await lab.valid(
        [space.roundValuesAt(wanted, radius / 1000), space.valuesAt(wanted)].map((values) => ({ values })),
      )
    )[0]?.values;
  const missesAt = (values: number[]): number[] =>
    aims.missesOf(surface.meansAt(space.placeOf(values))).map(Math.abs);
  /** It also makes the surface pass through what it finds. */
  const measure = async (values: number[], exactness: number): Promise<Estimate[]> => {
    const needs = aims.needsAt(surface.meansAt(space.placeOf(values)), exactness);
    const variances = surface.at(space.placeOf(values), 'varianceAt');
    const wanted = Math.max(...needs.map((need, goal) => variances[goal]! / need ** 2));
    const estimates = await estimatesAt(lab, aims, values, wanted, `check ${trail.length}`);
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
    values = (await settingsAt(await bestAllowed(surface, aims, lab))) ?? values;
    await measure(values, EXACTNESS.aiming);
    values = (await settingsAt(await bestAllowed(surface, aims, lab))) ?? values;
  }
  for (let check = 1; ; check++) {
    const estimates = await measure(values, EXACTNESS.check);
    const misses = aims.missesOf(estimates.map(({ mean }) => mean)).map(Math.abs);
    const isNear = check < MOST_CHECKS && misses.some((miss) => miss > 1 && miss < NEAR_MISS);
    const better = isNear ? await settingsAt(await bestAllowed(surface, aims, lab)) : undefined;
    if (better && countMissed(missesAt(better)) < countMissed(misses)) {
      values = better;
      continue;
    }
    if (mayGiveUp && countMissed(misses) > countMissed(promised)) return undefined;
    const targets = estimates.map((estimate, goal) => ({ ...estimate, reached: misses[goal]! <= 1 }));
    return {
      kind: 'tune',
      seed: lab.seed,
      ...targets[0]!,
      reached: targets.every(({ reached }) => reached),
      tolerance: aims.tolerances[0]!,
      value: values[0]!,
      runs: lab.runs,
      values: space.named(values),
      targets: Object.fromEntries(aims.goals.map(({ metric }, goal) => [metric, targets[goal]!])),
      trail,
    };
  }
}

async function estimatesAt(
  lab: Lab,
  { goals }: Aims,
  values: number[],
  runs: number,
  purpose: string,
): Promise<Estimate[]> {
  const replicates =
    runs === 0 ? RUNS.withoutNoise : Math.ceil(Math.max(RUNS.fewest, Math.min(RUNS.most, runs)));
  const [tried] = await lab.run({ trials: [{ key: lab.keyOf(purpose), values }], replicates });
  return goals.map(({ metric }) => {
    const { mean, low = mean!, high = mean! } = lab.tallyOf(tried!, metric).estimate();
    if (mean !== undefined) return { mean, low, high };
    throw new SimsError('RUN_FAILED', `No run gave ${metric} a value at ${lab.space.describe(values)}.`);
  });
}

/** Where a search has ended. */
export interface Landing {
  readonly place: readonly number[];
  readonly surface: Surface;
  readonly radius: number;
  readonly replicates: number;
}
