import type { Rng } from '@sims/core';
import { extent } from 'd3-array';
import { covariance, EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { sobolPoints } from '../study/sobol-points';
import { dot } from './ridge';

/** Of a box's width, on each side: its points do not quite reach the edge of what they came from, the less so if few. */
const MARGIN = 0.2;
const THINNEST = 1e-9;
const MOST_DRAWS = 64;

/** In the unit cube. */
export type Place = readonly number[];

/** A box with its sides along some axes that stand at right angles. */
class Box {
  constructor(
    private readonly axes: readonly Place[],
    private readonly sides: readonly (readonly [low: number, high: number])[],
  ) {}

  static around(places: readonly Place[], axes: readonly Place[]): Box {
    const sides = axes.map((axis) => {
      const [low, high] = extent(places, (place) => dot(axis, place)) as [number, number];
      const margin = (MARGIN + 3 / places.length) * (high - low) + THINNEST;
      return [low - margin, high + margin] as const;
    });
    return new Box(axes, sides);
  }

  get volume(): number {
    return this.sides.reduce((product, [low, high]) => product * (high - low), 1);
  }

  holds(place: Place): boolean {
    return this.sides.every(([low, high], index) => {
      const along = dot(this.axes[index]!, place);
      return along >= low && along <= high;
    });
  }

  /** `shares` are from 0 to 1 along each side. */
  placeAt(shares: Place): number[] {
    const lengths = this.sides.map(([low, high], index) => low + shares[index]! * (high - low));
    return shares.map((_, way) =>
      this.axes.reduce((sum, axis, index) => sum + axis[way]! * lengths[index]!, 0),
    );
  }
}

/** A part of the unit cube: what some boxes have in common. Points that are even in it are the prior, cut to it. */
export class Region {
  private constructor(private readonly boxes: readonly Box[]) {}

  static whole(size: number): Region {
    return new Region([
      new Box(Matrix.eye(size).to2DArray(), new Array<[number, number]>(size).fill([0, 1])),
    ]);
  }

  /** The part of it around some places. The second box lies along their principal axes, to follow a ridge. */
  narrowedTo(places: readonly Place[]): Region {
    const spread = covariance(new Matrix(places));
    const principal = new EigenvalueDecomposition(spread, {
      assumeSymmetric: true,
    }).eigenvectorMatrix.transpose();
    const boxes = [Matrix.eye(spread.rows), principal].map((axes) => Box.around(places, axes.to2DArray()));
    return new Region([...this.boxes, ...boxes]);
  }

  holds(place: Place): boolean {
    return this.boxes.every((box) => box.holds(place));
  }

  /** Up to `count` even points. */
  draw(size: number, count: number, rng: Rng): number[][] {
    const smallest = this.boxes.reduce((best, box) => (box.volume < best.volume ? box : best));
    const places: number[][] = [];
    for (let draws = 0; places.length < count && draws < MOST_DRAWS; draws++)
      for (const shares of sobolPoints(size, Math.max(count, 1024), rng)) {
        const place = smallest.placeAt(shares);
        if (this.holds(place)) places.push(place);
      }
    return places.slice(0, count);
  }
}
