import { SimsError } from '@sims/core';
import { countOf, formatNumber } from '@sims/core/internal';
import type { PlanRecord } from './plan';

const LIMITS = [
  // Exact percentiles need all of them at once, at 8 bytes each.
  {
    what: 'values at one point',
    most: 100_000_000,
    of: (rows: number[], runs: number) => runs * rows.reduce(larger),
  },
  { what: 'rows in series.csv', most: 500_000, of: (rows: number[]) => rows.reduce(sum) },
  {
    what: 'values in the journal',
    most: 2_000_000_000,
    of: (rows: number[], runs: number) => runs * rows.reduce(sum),
  },
];

/** Throws `TOO_MUCH_WORK` if a plan's series cannot fit. `steps` is the length of each point's longest run. */
export function requireRoomForSeries(
  { probes, replicates, precision }: PlanRecord,
  steps: readonly number[],
): void {
  const { series, every } = probes!;
  const excessAt = (stride: number): string | undefined => {
    const rows = steps.map((last) => series.length * (Math.ceil(last / stride) + 1));
    const limit = LIMITS.find(({ most, of }) => of(rows, replicates) > most);
    return (
      limit &&
      `${formatNumber(limit.of(rows, replicates))} ${limit.what}, and the limit is ${formatNumber(limit.most)}`
    );
  };
  const excess = excessAt(every);
  if (excess === undefined) return;
  const strides = Array.from(
    { length: 48 },
    (_, index) => [1, 2, 5][index % 3]! * 10 ** Math.floor(index / 3),
  );
  const enough = strides.find((stride) => stride > every && excessAt(stride) === undefined);
  const advice = enough ? `--every ${enough} would do` : 'No --every would do: ask for fewer runs or series';
  const cap = precision
    ? ` With precision, --replicates is the most runs: ${formatNumber(replicates)} now.`
    : '';
  throw new SimsError(
    'TOO_MUCH_WORK',
    `With runs of up to ${countOf(steps.reduce(larger), 'step')}, the series would have ${excess}. ${advice}.${cap}`,
  );
}

function sum(first: number, second: number): number {
  return first + second;
}

function larger(first: number, second: number): number {
  return Math.max(first, second);
}
