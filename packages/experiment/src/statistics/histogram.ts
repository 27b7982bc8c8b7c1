import { bin, extent, range, tickStep } from 'd3-array';

const BINS = 30;

/** From `from`, inclusive, to `to`, exclusive. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Bins of one round width. Those of whole numbers are centred on them. */
export function binsOf(values: readonly number[]): Bin[] {
  const [least, most] = extent(values);
  if (least === undefined) return [];
  const areWhole = values.every(Number.isInteger);
  const roundWidth = most > least ? tickStep(least, most, BINS) : 1;
  const width = Math.max(roundWidth, areWhole ? 1 : Number.MIN_VALUE);
  const start = Math.floor(least / width) * width - (areWhole ? 0.5 : 0);
  // Near the limits of a double, the width can be far too small.
  const count = Math.max(1, Math.min(3 * BINS, Math.floor((most - start) / width) + 1));
  const edges = range(count + 1).map((index) => start + index * width);
  const groups = bin().domain([-Infinity, Infinity]).thresholds(edges.slice(1, -1))(values);
  return groups.map(({ length }, index) => ({ from: edges[index]!, to: edges[index + 1]!, count: length }));
}
