// A compass search. A trust region shrinks to suit its sharpest parameter, and may then leave the others far from
// their best. This tries each parameter alone, in steps of every size that the region did not cover.
import { least } from 'd3-array';
import { Tally } from '../statistics/tally';
import type { Evaluator } from '../study/evaluator';
import type { TrialResult } from '../study/round';
import type { Space } from '../study/space';
import type { Aims } from './aims';
import type { TrustRegion } from './verify-settings';

const MOST_MOVES = 24;
const FEWEST_REPLICATES = 8;
/** Times the replicates, for the runs on new seeds that confirm a move. */
const CONFIRMING = 4;
/** The standard errors by which a gain must stand out. */
const SURENESS = 3;
/** In tolerances. */
const LEAST_GAIN = { target: 0.5, extreme: 1e-6 };

export interface Climb {
  readonly values: readonly number[];
  /** In tolerances. */
  readonly gain: number;
}

/** Better settings than `start`, if a step along some parameter surely finds any. `purpose` chooses the seeds. */
export async function climbAxes(
  evaluator: Evaluator,
  aims: Aims,
  start: readonly number[],
  { radius, replicates: regional }: TrustRegion,
  purpose: string,
): Promise<Climb | undefined> {
  const replicates = Math.max(FEWEST_REPLICATES, regional);
  const leastGain = aims.areTargets ? LEAST_GAIN.target : LEAST_GAIN.extreme;
  const lossOf = (result: TrialResult): number =>
    aims.lossOf(aims.goals.map(({ metric }) => evaluator.tallyOf(result, metric).mean));
  const race = (all: readonly (readonly number[])[], runs: number, name: string): Promise<TrialResult[]> => {
    const key = evaluator.keyOf(`${purpose} ${name}`);
    return evaluator.run({ trials: all.map((values) => ({ key, values })), replicates: runs });
  };

  let climb: Climb | undefined;
  for (let move = 1; move <= MOST_MOVES; move++) {
    const values = climb?.values ?? start;
    const neighbours = await evaluator.allowed(neighboursOf(evaluator.space, values, radius / 2));
    const results = await race([values, ...neighbours.map((one) => one.values)], replicates, `move ${move}`);
    const best = least(results, lossOf);
    if (!best || !(lossOf(results[0]!) - lossOf(best) > leastGain)) break;

    const [here, there] = await race([values, best.values], CONFIRMING * replicates, `check ${move}`);
    const gain = lossOf(here!) - lossOf(there!);
    if (!(gain > leastGain + SURENESS * doubtOf(evaluator, aims, here!, there!))) break;
    climb = { values: best.values, gain: gain + (climb?.gain ?? 0) };
  }
  return climb;
}

/** Each parameter in turn, up and down by half its range, a quarter and so on. A whole one goes to its next value too. */
function neighboursOf(space: Space, values: readonly number[], finest: number): { values: number[] }[] {
  const place = space.placeOf(values);
  return place.flatMap((share, axis) => {
    const strides = [space.cellAt(axis, share)].filter((cell) => cell > 0);
    for (let stride = 0.5; stride >= finest; stride /= 2) strides.push(stride);
    // Never the very end of a real range, where a model may well divide by zero.
    const shares = strides
      .flatMap((stride) => [share - stride, share + stride])
      .filter((moved) => moved > 0 && moved < 1);
    const tried = new Set(shares.map((moved) => space.valuesAt(place.with(axis, moved))[axis]!));
    tried.delete(values[axis]!);
    return [...tried].map((value) => ({ values: values.with(axis, value) }));
  });
}

/** In tolerances: the standard error of the difference between two trials that met the same seeds. */
function doubtOf(evaluator: Evaluator, aims: Aims, here: TrialResult, there: TrialResult): number {
  const errors = aims.goals.map(({ metric }, goal) => {
    const differences = new Tally({});
    for (const [run, outcome] of there.outcomes.entries()) {
      const value = evaluator.valueOf(outcome, metric);
      const from = evaluator.valueOf(here.outcomes[run]!, metric);
      if (value !== undefined && from !== undefined) differences.addDifference(value, from);
    }
    return differences.sd / Math.sqrt(differences.n) / aims.tolerances[goal]!;
  });
  return Math.hypot(...errors);
}
