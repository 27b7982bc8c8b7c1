import type { PointSummary, SeriesRow } from '@sims/experiment';
import { SERIES_COLORS, type LineChart, type LinePoint } from '@sims/plot/internal';
import type { Results } from '../results';
import type { Figure } from './figure';
import { panelNames, panelsOf, rangeOf } from './panels';
import { axesOf, pointName, runsText } from './point-names';

const MOST_STEPS = 300;
/** The bands of more lines than this cannot be told apart. */
const MOST_BANDS = 3;

/** For each series, the points as lines with their spread, in panels on one scale. */
export function seriesFigures(sweep: Results): Figure[] {
  const { colored, panels } = panelsOf(sweep.points, axesOf(sweep));
  return (sweep.record.probes?.series ?? []).flatMap((metric) => {
    const rowsOf = ({ series }: PointSummary): readonly SeriesRow[] => series?.[metric] ?? [];
    // The median of yes or no says nothing.
    const isShare = sweep.points.every((point) => rowsOf(point).every(isOfShare));
    const linesOfPanels = panels.map(({ points }) =>
      points.map((point) => ({
        label: pointName(point, colored) || (isShare ? 'share' : 'median'),
        points: lineOf(rowsOf(point), isShare ? sharePoint : bandPoint),
      })),
    );
    const yRange = rangeOf(linesOfPanels.flat().flatMap(({ points }) => points));
    const last = sweep.points.reduce((most, point) => Math.max(most, rowsOf(point).at(-1)?.step ?? 0), 1);
    return panels.map(({ points }, index): Figure => {
      const { name, title } = panelNames(panels, index, {
        name: `series-${metric}`,
        title: `${metric} over time`,
      });
      const runs = `${runsText(points.flatMap(rowsOf))}${points.length > 1 ? ' each' : ''}`;
      const hasBars = points.length > MOST_BANDS;
      const spread = hasBars ? 'bars' : 'bands';
      const chart = {
        title,
        note: isShare
          ? `Share of ${runs}, with its 95% interval`
          : `Median of ${runs}, with ${spread} from 25% to 75% and from 5% to 95%`,
        xLabel: sweep.stepName,
        yLabel: isShare ? `share ${metric}` : metric,
        xRange: [0, last] as const,
        yRange,
        hasBars,
        lines: linesOfPanels[index]!,
        moments: momentsOf(points).filter(({ x }) => x <= last),
      };
      return { name, kind: 'lines', chart };
    });
  });
}

/** Values of 0 and 1 alone have the greatest spread that their mean allows. */
function isOfShare({ n, mean = 0, sd = 0 }: SeriesRow): boolean {
  return Math.abs(sd * sd * (n - 1) - n * mean * (1 - mean)) <= 1e-9 * n;
}

const sharePoint = ({ step, mean, low, high }: SeriesRow): LinePoint => ({ x: step, y: mean!, low, high });

export function bandPoint({ step, n, p05, p25, p50, p75, p95 }: SeriesRow): LinePoint {
  return n === 0 ? { x: step, y: NaN } : { x: step, y: p50!, low: p25, high: p75, outer: [p05!, p95!] };
}

/** At most so many of the steps that have a value, with a break wherever some step between two has none. */
function lineOf(rows: readonly SeriesRow[], pointOf: (row: SeriesRow) => LinePoint): LinePoint[] {
  const valued = rows.filter(({ n }) => n > 0);
  const every = Math.ceil(valued.length / MOST_STEPS);
  const kept = new Set(valued.filter((_, index) => index % every === 0 || index === valued.length - 1));
  const points: LinePoint[] = [];
  for (const row of rows) {
    if (kept.has(row)) points.push(pointOf(row));
    else if (row.n === 0 && Number.isFinite(points.at(-1)?.y)) points.push({ x: row.step, y: NaN });
  }
  return points;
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
