import { tickStep } from 'd3-array';
import type { Run } from './row';

const BINS = 30;

/** More would not change a histogram's shape. */
const MOST_RUNS = 50_000;

/** From `from`, inclusive, to `to`, exclusive. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  count: number;
}

/** What `histograms` gives. */
export interface Histograms {
  /** How many runs they count: the first 50,000 at most. */
  readonly runs: number;
  /** For each column. */
  readonly bins: readonly Bin[][];
}

/** The distribution of each column over some runs. Whole numbers get bins centred on them. */
export function histograms(runs: Iterable<Run>, columns: readonly number[]): Histograms {
  const sample: Run[] = [];
  for (const run of runs) if (sample.push(run) === MOST_RUNS) break;
  const each = (visit: (index: number, value: number) => void): void => {
    for (const { values } of sample) {
      columns.forEach((column, index) => {
        const value = values[column];
        if (value !== undefined && typeof value !== 'string') visit(index, Number(value));
      });
    }
  };
  const spans = columns.map(() => ({ least: Infinity, most: -Infinity, whole: true }));
  each((index, value) => {
    const span = spans[index]!;
    [span.least, span.most, span.whole] = [
      Math.min(span.least, value),
      Math.max(span.most, value),
      span.whole && Number.isInteger(value),
    ];
  });

  const layouts = spans.map(({ least, most, whole }) => {
    const width = Math.max(most > least ? tickStep(least, most, BINS) : 1, whole ? 1 : Number.MIN_VALUE);
    const start = Math.floor(least / width) * width - (whole ? 0.5 : 0);
    const length = most >= least ? Math.min(3 * BINS, Math.floor((most - start) / width) + 1) : 0;
    return {
      start,
      width,
      bins: Array.from({ length }, (_, bin) => ({
        from: start + bin * width,
        to: start + (bin + 1) * width,
        count: 0,
      })),
    };
  });
  each((index, value) => {
    const { start, width, bins } = layouts[index]!;
    const bin = bins[Math.max(0, Math.min(bins.length - 1, Math.floor((value - start) / width)))];
    if (bin) bin.count++;
  });
  return { runs: sample.length, bins: layouts.map(({ bins }) => bins) };
}
