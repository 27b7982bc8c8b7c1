import type { Estimate, PointSummary, Sweep } from '@sims/experiment';

// The cells of the tables that the terminal and the report both show.

export type Which = 'estimates' | 'differences';

/** A mean with the half-width of its interval, to as many places as that makes meaningful. */
export function estimateText({ mean, low, high }: Omit<Estimate, 'n'>): string {
  if (mean === undefined) return '';
  const half = low === undefined || high === undefined ? 0 : Math.max(mean - low, high - mean);
  if (!(half > 0)) return String(Number(mean.toPrecision(12)));
  const places = Math.min(20, Math.max(0, 1 - Math.floor(Math.log10(half))));
  return `${mean.toFixed(places)} ± ${half.toFixed(places)}`;
}

/** For a sweep of one point: a row for each metric. */
export function metricRows({ measured, points }: Sweep): string[][] {
  return measured.map((name) => [name, estimateText(points[0]!.estimates[name]!)]);
}

/** A row for each point that has such figures: its varied values, its runs and the metrics. */
export function pointRows(
  points: readonly PointSummary[],
  which: Which,
  metrics: readonly string[],
): string[][] {
  return points.flatMap(({ values, runs, [which]: estimates }) =>
    estimates
      ? [[...values.map(String), String(runs), ...metrics.map((name) => estimateText(estimates[name]!))]]
      : [],
  );
}
