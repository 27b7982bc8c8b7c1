import type { PointSummary } from './summary';

/** The mean of a metric over all the runs of some points. */
export function pooledMean(points: readonly PointSummary[], metric: string): number {
  const estimates = points.map((point) => point.estimates[metric]!);
  return (
    estimates.reduce((sum, { n, mean = 0 }) => sum + n * mean, 0) /
    estimates.reduce((sum, { n }) => sum + n, 0)
  );
}
