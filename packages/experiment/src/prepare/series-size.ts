import { SimsError } from '@sims/core';
import { countOf, formatNumber } from '@sims/core/internal';
import { max, range, sum } from 'd3-array';
import type { PlanRecord } from '../plan/plan';

/** Exact percentiles need all of a point's values at once, at 8 bytes each. */
const MOST_VALUES_A_POINT = 100_000_000;
const MOST_ROWS = 500_000;
const MOST_VALUES = 2_000_000_000;
/** 1, 2, 5, 10, 20, 50 and so on. */
const ROUND_STRIDES = range(16).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));

/** `lengths` are the steps of each point's longest run. */
export function hasRoomForSeries(record: PlanRecord, lengths: readonly number[]): boolean {
  return excessOf(record, lengths, record.probes!.every) === undefined;
}

/** Throws `TOO_MUCH_WORK` if a plan's series cannot fit. */
export function requireRoomForSeries(record: PlanRecord, lengths: readonly number[]): void {
  const { probes, replicates, precision } = record;
  const { every } = probes!;
  const excess = excessOf(record, lengths, every);
  if (excess === undefined) return;

  const enough = ROUND_STRIDES.find((stride) => stride > every && !excessOf(record, lengths, stride));
  const advice = enough ? `--every ${enough} would do` : 'No --every would do: ask for fewer runs or series';
  const cap = precision
    ? ` With precision, --replicates is the most runs: ${formatNumber(replicates)} now.`
    : '';
  throw new SimsError(
    'TOO_MUCH_WORK',
    `With runs of up to ${countOf(max(lengths)!, 'step')}, the series would have ${excess}. ${advice}.${cap}`,
  );
}

/** In words, the first limit that is broken if every `stride`th step is recorded. */
function excessOf(
  { probes, replicates }: PlanRecord,
  lengths: readonly number[],
  stride: number,
): string | undefined {
  const rows = lengths.map((steps) => probes!.series.length * (Math.ceil(steps / stride) + 1));
  const broken = [
    { what: 'values at one point', size: replicates * max(rows)!, limit: MOST_VALUES_A_POINT },
    { what: 'rows in series.csv', size: sum(rows), limit: MOST_ROWS },
    { what: 'values in the journal', size: replicates * sum(rows), limit: MOST_VALUES },
  ].find(({ size, limit }) => size > limit);
  return (
    broken && `${formatNumber(broken.size)} ${broken.what}, and the limit is ${formatNumber(broken.limit)}`
  );
}
