import type { PointSummary, SeriesRow, Sweep } from '@sims/experiment';
import { SERIES_COLORS, type LineChart, type LinePoint } from '@sims/plot/internal';
import type { Figure } from './figure';
import { axesOf, byColours, pointName, runsText } from './point-names';

const MOST_STEPS = 300;

/** For each series, the points as lines with their bands, eight to a chart. */
export function seriesFigures(sweep: Sweep): Figure[] {
  const axes = axesOf(sweep);
  const groups = byColours(sweep.points);
  return groups.flatMap((points, group) =>
    (sweep.record.probes?.series ?? []).map((metric): Figure => {
      // The median of yes or no says nothing.
      const isShare = sweep.points.every(({ series }) => series![metric]!.every(isOfShare));
      const lines = points.map((point) => ({
        label: pointName(point, axes) || (isShare ? 'share' : 'median'),
        points: thinned(point.series![metric]!.filter(({ n }) => n > 0)).map(
          isShare ? sharePoint : bandPoint,
        ),
      }));
      const last = Math.max(1, ...points.map(({ series }) => series![metric]!.at(-1)?.step ?? 0));
      const runs = `${runsText(points.flatMap(({ series }) => series![metric]!))}${points.length > 1 ? ' each' : ''}`;
      const chart = {
        title: `${metric} over time`,
        note: isShare
          ? `Share of ${runs}, with its 95% interval`
          : `Median of ${runs}, with bands from 25% to 75% and from 5% to 95%`,
        xLabel: sweep.stepName,
        yLabel: isShare ? `share ${metric}` : metric,
        xRange: [0, last] as const,
        lines,
        moments: momentsOf(points).filter(({ x }) => x <= last),
      };
      return { name: `series-${metric}${groups.length > 1 ? `-${group + 1}` : ''}`, kind: 'lines', chart };
    }),
  );
}

/** Values of 0 and 1 alone have the greatest spread that their mean allows. */
function isOfShare({ n, mean = 0, sd = 0 }: SeriesRow): boolean {
  return Math.abs(sd * sd * (n - 1) - n * mean * (1 - mean)) <= 1e-9 * n;
}

const sharePoint = ({ step, mean, low, high }: SeriesRow): LinePoint => ({ x: step, y: mean!, low, high });

export const bandPoint = ({ step, p05, p25, p50, p75, p95 }: SeriesRow): LinePoint => ({
  x: step,
  y: p50!,
  low: p25,
  high: p75,
  outer: [p05!, p95!],
});

function thinned(rows: readonly SeriesRow[]): SeriesRow[] {
  const every = Math.ceil(rows.length / MOST_STEPS);
  return rows.filter((_, index) => index % every === 0 || index === rows.length - 1);
}

/** A step that only one point marks is in that point's colour. */
function momentsOf(points: readonly PointSummary[]): NonNullable<LineChart['moments']> {
  const all = points.flatMap(({ moments = [] }, point) => moments.map((moment) => ({ ...moment, point })));
  return all
    .filter((one) => one === all.find(({ step, label }) => step === one.step && label === one.label))
    .map(({ step, label, point }) => {
      const isShared = all.some((other) => other.step === step && other.point !== point);
      return { x: step, label, color: isShared ? undefined : SERIES_COLORS[point] };
    });
}
