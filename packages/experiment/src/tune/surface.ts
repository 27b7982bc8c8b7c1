import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import { clamp, type Space } from '../study/space';
import type { Aims } from './aims';
import { responseOf, type Observation, type Response } from './response';

/** In tolerances, at the edge of the box. Of settings that are equally good, it picks those nearest the centre. */
const PULL = 0.02;
/** Its steps are shares of the box. */
const POLISH = { finestStep: 1e-5, mostTurns: 2000 };

/** A point, with each goal's metric there. */
export interface Sample {
  readonly place: readonly number[];
  readonly means: readonly number[];
  readonly observations: readonly Omit<Observation, 'features'>[];
}

/** A part of the unit cube, around a centre that need not be its middle. */
export interface Box {
  readonly centre: readonly number[];
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** Each metric as a quadratic of the parameters, fitted to some samples in a box. */
export class Surface {
  private readonly responses: Response[];

  constructor(
    private readonly space: Space,
    readonly box: Box,
    private readonly samples: readonly Sample[],
  ) {
    this.responses = samples[0]!.means.map((_, goal) =>
      responseOf(
        samples.map(({ place, observations }) => ({
          ...observations[goal]!,
          features: this.featuresOf(place),
        })),
      ),
    );
  }

  meansAt(place: readonly number[]): number[] {
    return this.at(place, 'meanAt');
  }

  /** One figure of each metric's `Response`. */
  at(place: readonly number[], figure: Exclude<keyof Response, 'shiftTo'>): number[] {
    const features = this.featuresOf(place);
    return this.responses.map((response) => response[figure](features));
  }

  shiftTo(place: readonly number[], means: readonly number[]): void {
    this.responses.forEach((response, goal) => response.shiftTo(this.featuresOf(place), means[goal]!));
  }

  /** The best place in the box, with whole parameters on their values. Along the `pinned` axes it stays at the centre. */
  best(aims: Aims, pinned: readonly number[] = []): number[] {
    const { centre } = this.box;
    const isFree = (axis: number): boolean => !pinned.includes(axis);
    const costOf = (place: readonly number[]): number =>
      aims.lossOf(this.meansAt(place)) +
      (aims.areTargets ? PULL : PULL / 1000) *
        this.offsetsOf(place).reduce((sum, offset) => sum + offset ** 2, 0);
    const cheapest = (places: readonly (readonly number[])[]): readonly number[] =>
      places.reduce((best, place) => (costOf(place) < costOf(best) ? place : best));
    const isReal = (axis: number): boolean => isFree(axis) && !this.space.ranges[axis]!.whole;
    const pinnedSamples = this.samples.map(({ place }) =>
      place.map((share, axis) => (isFree(axis) ? share : centre[axis]!)),
    );
    const found = [centre, cheapest(pinnedSamples)].map((start) => {
      const free = this.meetTargets(start, aims, isFree);
      const whole = this.polish(this.space.placeOf(this.space.valuesAt(free)), costOf, isFree);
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
  private polish(
    start: number[],
    costOf: (place: readonly number[]) => number,
    isFree: (axis: number) => boolean,
  ): number[] {
    const { low, high } = this.box;
    let best = start;
    let cost = costOf(start);
    let share = 0.5;
    for (let turn = 0; turn < POLISH.mostTurns && share > POLISH.finestStep; turn++) {
      const before = best;
      for (const axis of [...start.keys()].filter(isFree))
        for (const sign of [-1, 1]) {
          const cell = this.space.cellAt(axis, best[axis]!);
          const stride = share * (high[axis]! - low[axis]!);
          const moved = best[axis]! + sign * (cell === 0 ? stride : cell * Math.ceil(stride / cell));
          const inside = clamp(moved, low[axis]!, high[axis]!);
          const isOffItsValues = cell > 0 && inside !== moved;
          const tried = best.with(axis, inside);
          // On a logarithmic scale, cells differ in width.
          const place =
            cell > 0 ? best.with(axis, this.space.placeOf(this.space.valuesAt(tried))[axis]!) : tried;
          if (isOffItsValues || !(costOf(place) < cost)) continue;
          best = place;
          cost = costOf(place);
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
