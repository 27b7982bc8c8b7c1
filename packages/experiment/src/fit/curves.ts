import { mean, quantile, sort, sum } from 'd3-array';

/** For each observed metric, its values at the observed steps. */
export type Curves = readonly (readonly number[])[];

/** The share of the runs that count as fairly near the data. */
const FAIRLY_NEAR = 0.1;

export function meanSquare(first: readonly number[], second: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < first.length; index++) total += (first[index]! - second[index]!) ** 2;
  return total / first.length;
}

/** How far apart two runs are, value by value. Each metric counts by how well the runs can meet its data. */
export class Distance {
  /** For each metric: the squared miss of a run that is fairly near the data. */
  readonly scales: readonly number[];

  constructor(
    private readonly data: Curves,
    runs: readonly Curves[],
  ) {
    this.scales = data.map((values, metric) => {
      const misses = runs.map((run) => meanSquare(run[metric]!, values));
      return quantile(misses, FAIRLY_NEAR)! || mean(misses)! || 1;
    });
  }

  between(first: Curves, second: Curves): number {
    return sum(
      this.scales,
      (scale, metric) => (first[metric]!.length * meanSquare(first[metric]!, second[metric]!)) / scale,
    );
  }

  /** Nearest to the data first. */
  ranked<Item>(items: readonly Item[], curvesOf: (item: Item) => Curves): Item[] {
    return sort(items, (item) => this.between(curvesOf(item), this.data));
  }
}
