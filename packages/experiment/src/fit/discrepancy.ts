import type { Rng } from '@sims/core';
import { deviation, least, mean, quantile } from 'd3-array';
import { clamp } from '../study/space';

/** For each observed metric, its values at the observed steps. */
export type Curves = readonly (readonly number[])[];

/** Runs that stand in for the data, to learn how near the model comes to data that are its own. */
const STAND_INS = 40;
const MOST_PERSISTENCE = 0.9;
/** Data are far from a model if its nearest run misses them steadily by this much of their spread or their size. */
const FAR = 0.3;

/** What the data have that the model cannot give: errors of measurement, and its own want of truth. */
interface Excess {
  readonly sd: number;
  /** The correlation of one error with the next. */
  readonly persistence: number;
  readonly isFar: boolean;
}

/** How some runs differ from the data. */
export class Discrepancy {
  /** For each metric: the squared miss of a run that is fairly near, so that each counts by how well it can be met. */
  private readonly scales: number[];
  private readonly excesses: Excess[];

  constructor(
    private readonly data: Curves,
    runs: readonly Curves[],
    params: number,
  ) {
    this.scales = data.map((values, metric) => {
      const misses = runs.map((run) => meanSquare(run[metric]!, values));
      return Math.max(quantile(misses, 0.1)!, 1e-3 * mean(misses)!) || 1;
    });
    const nearestTo = (curves: Curves): Curves =>
      least(runs, (run) => (run === curves ? Infinity : this.between(run, curves)))!;
    const nearest = nearestTo(data);
    const stride = Math.ceil(runs.length / STAND_INS);
    const standIns = runs
      .filter((_, index) => index % stride === 0)
      .map((run) => [run, nearestTo(run)] as const);
    // The parameters have bent the nearest run toward the data, which hides a share of the error.
    const shareLeft = Math.max(0, 1 - params / data.flat().length);

    this.excesses = data.map((values, metric) => {
      const errors = values.map((value, index) => value - nearest[metric]![index]!);
      const square = meanSquare(nearest[metric]!, values);
      const usual = standIns.map(([run, other]) => meanSquare(run[metric]!, other[metric]!));
      const jitter = errors.length > 1 ? meanSquare(errors.slice(1), errors.slice(0, -1)) / 2 : 0;
      const persistence = square > 0 ? 1 - jitter / square : 0;
      const size = Math.max(deviation(values) ?? 0, FAR * Math.abs(mean(values)!));
      // Few values say little about their own spread: this is near the ratio of Student's quantile to the normal.
      const freedom = Math.max(1, shareLeft * values.length);
      const allowance = Math.sqrt(values.length / freedom) * (1 + 1.5 / freedom);
      return {
        sd: Math.sqrt(Math.max(0, square - quantile(usual, 0.75)!)) * allowance,
        persistence: clamp(persistence, 0, MOST_PERSISTENCE),
        isFar:
          persistence > 0.5 && square - jitter > (FAR * size) ** 2 && square > 2 * quantile(usual, 0.95)!,
      };
    });
  }

  /** For each metric. */
  get areFar(): boolean[] {
    return this.excesses.map(({ isFar }) => isFar);
  }

  distanceOf(run: Curves): number {
    return this.between(run, this.data);
  }

  /** A run as it might have been observed. Without this, a model with no noise of its own would seem certain. */
  blurred(run: Curves, rng: Rng): Curves {
    return run.map((values, metric) => {
      const { sd, persistence } = this.excesses[metric]!;
      let error = normal(rng);
      return values.map((value) => {
        error = persistence * error + Math.sqrt(1 - persistence ** 2) * normal(rng);
        return value + sd * error;
      });
    });
  }

  private between(first: Curves, second: Curves): number {
    return this.scales.reduce(
      (sum, scale, metric) =>
        sum + (first[metric]!.length * meanSquare(first[metric]!, second[metric]!)) / scale,
      0,
    );
  }
}

function meanSquare(first: readonly number[], second: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += (first[index]! - second[index]!) ** 2;
  return sum / first.length;
}

/** Box and Muller's. */
function normal(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - rng.float())) * Math.cos(2 * Math.PI * rng.float());
}
