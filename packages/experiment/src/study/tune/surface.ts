import { mean } from 'd3-array';
import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import { Regression } from '../regression';
import type { Space } from '../space';
import type { Aims } from './aims';

/** In tolerances, at the edge of the box. Of settings that are equally good, it picks those nearest the centre. */
const PULL = 0.02;

/** A point with the means of its runs, and their variances. */
export interface Sample {
  readonly place: readonly number[];
  readonly means: readonly number[];
  /** Of one run. */
  readonly variances: readonly number[];
  readonly runs: number;
}

/** A part of the unit cube, around a centre that need not be its middle. */
export interface Box {
  readonly centre: readonly number[];
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** Each metric as a quadratic of the parameters, fitted to some samples in a box. */
export class Surface {
  private readonly regression: Regression;
  /** So that the regression's slight pull toward 0 does not matter. */
  private readonly levels: number[];

  constructor(
    private readonly space: Space,
    private readonly box: Box,
    private readonly samples: readonly Sample[],
  ) {
    this.levels = samples[0]!.means.map((_, goal) => mean(samples, ({ means }) => means[goal])!);
    this.regression = new Regression(
      samples.map(({ place }) => this.featuresOf(place)),
      samples.map(({ means }) => means.map((value, goal) => value - this.levels[goal]!)),
    );
  }

  /** Of one run, for each metric. */
  get variances(): number[] {
    return this.levels.map((_, goal) => mean(this.samples, ({ variances }) => variances[goal])!);
  }

  /** For each metric: by how much the samples stray from the surface, beyond what their noise may well explain. */
  get misfits(): number[] {
    const { residualVariances, freedom } = this.regression;
    const allowance = 1 + 3 * Math.sqrt(2 / freedom);
    return residualVariances.map((residual, goal) => {
      const noise = mean(this.samples, ({ variances, runs }) => variances[goal]! / runs)!;
      return Math.sqrt(Math.max(0, residual - allowance * noise));
    });
  }

  meansAt(place: readonly number[]): number[] {
    return this.regression.predict(this.featuresOf(place)).map((value, goal) => value + this.levels[goal]!);
  }

  /** The standard errors of those means. */
  errorsAt(place: readonly number[]): number[] {
    const leverage = Math.max(0, this.regression.leverageOf(this.featuresOf(place)));
    return this.regression.residualVariances.map((variance) => Math.sqrt(variance * leverage));
  }

  /** Makes it pass through a point that has been measured closely. */
  shiftTo(place: readonly number[], means: readonly number[]): void {
    this.meansAt(place).forEach((value, goal) => (this.levels[goal]! += means[goal]! - value));
  }

  /** The best place in the box, with whole parameters on their values. */
  best(aims: Aims): number[] {
    const costOf = (place: readonly number[]): number =>
      aims.lossOf(this.meansAt(place)) +
      (aims.areTargets ? PULL : PULL / 1000) *
        this.offsetsOf(place).reduce((sum, offset) => sum + offset ** 2, 0);
    const cheapest = (places: readonly (readonly number[])[]): readonly number[] =>
      places.reduce((best, place) => (costOf(place) < costOf(best) ? place : best));
    const isReal = (axis: number): boolean => this.space.cellOf(axis) === 0;
    const found = [this.box.centre, cheapest(this.samples.map(({ place }) => place))].map((start) => {
      const free = this.meetTargets(start, aims, () => true);
      const whole = this.polish(this.space.placeOf(this.space.valuesAt(free)), costOf);
      return cheapest([whole, this.meetTargets(whole, aims, isReal)]);
    });
    return [...cheapest(found)];
  }

  /** Levenberg and Marquardt's method. Each parameter is the sine of an angle, which keeps it in the box. */
  private meetTargets(
    start: readonly number[],
    aims: Aims,
    isFree: (axis: number) => boolean,
  ): readonly number[] {
    if (!aims.areTargets) return start;
    const { low, high } = this.box;
    const placeOf = (angles: number[]): number[] =>
      angles.map((angle, axis) =>
        isFree(axis) ? low[axis]! + ((high[axis]! - low[axis]!) * (1 + Math.sin(angle))) / 2 : start[axis]!,
      );
    const residualsOf = (place: number[]): number[] => [
      ...aims.residualsOf(this.meansAt(place)),
      ...this.offsetsOf(place).map((offset) => Math.sqrt(PULL) * offset),
    ];
    const initialValues = start.map((share, axis) =>
      Math.asin(0.99 * ((2 * (share - low[axis]!)) / (high[axis]! - low[axis]!) - 1)),
    );
    const indices = Array.from({ length: aims.goals.length + start.length }, (_, index) => index);
    const { parameterValues } = levenbergMarquardt(
      { x: indices, y: indices.map(() => 0) },
      (angles: number[]) => {
        const residuals = residualsOf(placeOf(angles));
        return (index: number) => residuals[index]!;
      },
      {
        initialValues,
        gradientDifference: 1e-7,
        damping: 1,
        dampingStepUp: 4,
        dampingStepDown: 3,
        maxIterations: 200,
        errorTolerance: 1e-9,
      },
    );
    return placeOf(parameterValues);
  }

  /** A search along the axes in ever smaller steps, which a whole parameter can take too. */
  private polish(start: number[], costOf: (place: readonly number[]) => number): number[] {
    const { low, high } = this.box;
    let [best, cost] = [start, costOf(start)];
    for (let share = 0.5, turns = 0; share > 1e-5 && turns < 2000; turns++) {
      const before = best;
      for (const axis of start.keys())
        for (const sign of [-1, 1]) {
          const cell = this.space.cellOf(axis);
          const stride = share * (high[axis]! - low[axis]!);
          const moved = best[axis]! + sign * (cell === 0 ? stride : cell * Math.ceil(stride / cell));
          const inside = Math.max(low[axis]!, Math.min(high[axis]!, moved));
          const place = best.with(axis, inside);
          if ((cell === 0 || inside === moved) && costOf(place) < cost) [best, cost] = [place, costOf(place)];
        }
      if (best === before) share /= 2;
    }
    return best;
  }

  /** From the centre, in half-widths of the box. */
  private offsetsOf(place: readonly number[]): number[] {
    const { centre, low, high } = this.box;
    return place.map((share, axis) => (2 * (share - centre[axis]!)) / (high[axis]! - low[axis]!));
  }

  private featuresOf(place: readonly number[]): number[] {
    const offsets = this.offsetsOf(place);
    return [
      1,
      ...offsets,
      ...offsets.flatMap((offset, axis) => offsets.slice(axis).map((other) => offset * other)),
    ];
  }
}
