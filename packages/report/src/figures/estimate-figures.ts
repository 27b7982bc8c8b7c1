import { formatNumber } from '@sims/core/internal';
import type { Estimate, PointSummary, Sweep } from '@sims/experiment';
import { histograms } from '@sims/experiment/internal';
import { SERIES_COLORS } from '@sims/plot/internal';
import { rowValue } from './count-figures';
import type { Figure } from './figure';
import { axesOf, pointName, runsText, type Axis } from './point-names';

type Which = 'estimates' | 'differences';

/** A chart of more names than this is a line along them. */
const MOST_ROWS = 100;

/** What one chart is to show. */
interface Subject {
  readonly title: string;
  readonly note: string;
  readonly valueLabel: string;
  readonly points: readonly PointSummary[];
  readonly estimateAt: (point: PointSummary) => Estimate;
}

/** For a sweep of one point. */
export function distributionFigures(sweep: Sweep, metrics: readonly string[]): Figure[] {
  const { runs, bins } = histograms(
    sweep.runs,
    metrics.map((name) => sweep.metrics.indexOf(name)),
  );
  const yLabel = sweep.points[0]!.runs > runs ? `runs, of the first ${formatNumber(runs)}` : 'runs';
  return metrics.map((metric, column) => ({
    name: `distribution-${metric}`,
    kind: 'histogram',
    chart: { title: metric, xLabel: metric, yLabel, bins: bins[column]! },
  }));
}

/** Lines or rows for one varied name, and for presets beside another. Heat maps for two, and facets beyond. */
export function estimateFigures(sweep: Sweep, metrics: readonly string[], which: Which): Figure[] {
  const all = axesOf(sweep);
  const presetCount = Object.keys(sweep.record.presets ?? {}).length;
  const presets =
    all.length > 1 &&
    presetCount <= SERIES_COLORS.length &&
    all.find(({ name }) => presetCount > 0 && name === 'preset');
  const [across, second, ...others] = presets
    ? all.filter((axis) => axis !== presets).toSpliced(1, 0, presets)
    : all;
  const points = sweep.points.filter((point) => point[which]);
  if (points.length === 0) return [];
  const facets = groupsOf(points, others);
  const from = pointName(sweep.points[0]!, all);

  return metrics.flatMap((metric) => {
    const estimateAt = (point: PointSummary): Estimate => point[which]![metric]!;
    const means = points
      .flatMap((point) => estimateAt(point).mean ?? [])
      .sort((first, other) => first - other);
    if (means.length === 0) return [];
    return facets.map(([facet, some], index): Figure => {
      const name = `${which === 'estimates' ? 'mean' : 'difference'}-${metric}${facets.length > 1 ? `-${index + 1}` : ''}`;
      const subject = {
        title: facet ? `${metric}, ${facet}` : metric,
        note: `${which === 'estimates' ? 'Mean' : `Paired difference from ${from}, mean`} of ${runsText(some.map(estimateAt))}, with its 95% interval`,
        valueLabel: `${which === 'estimates' ? 'mean' : 'difference in'} ${metric}`,
        points: some,
        estimateAt,
      };
      if (second && !presets) return heatFigure(name, subject, [across!, second], [means[0]!, means.at(-1)!]);
      const groups = groupsOf(some, second ? [second] : []);
      return across!.isNumeric || groupsOf(some, [across!]).length > MOST_ROWS
        ? linesFigure(name, subject, across!, groups)
        : rowsFigure(name, subject, across!, groups, which);
    });
  });
}

type Group = readonly [label: string, points: readonly PointSummary[]];

function groupsOf(points: readonly PointSummary[], axes: readonly Axis[]): Group[] {
  const groups = new Map<string, PointSummary[]>();
  for (const point of points) {
    const label = pointName(point, axes);
    (groups.get(label) ?? groups.set(label, []).get(label)!).push(point);
  }
  return [...groups];
}

function valueOn({ index, isNumeric }: Axis, { values }: PointSummary): number | string {
  return isNumeric ? Number(values[index]) : String(values[index]);
}

function linesFigure(name: string, subject: Subject, across: Axis, groups: readonly Group[]): Figure {
  const { title, note, valueLabel, estimateAt } = subject;
  const lines = groups.map(([label, points]) => ({
    label: label || undefined,
    points: points.flatMap((point) => {
      const { mean, low, high } = estimateAt(point);
      return mean === undefined ? [] : { x: valueOn(across, point), y: mean, low, high };
    }),
  }));
  return { name, kind: 'lines', chart: { title, note, xLabel: across.name, yLabel: valueLabel, lines } };
}

function rowsFigure(
  name: string,
  subject: Subject,
  across: Axis,
  groups: readonly Group[],
  which: Which,
): Figure {
  const { title, note, valueLabel, estimateAt } = subject;
  const rowOf = (point: PointSummary): string => String(valueOn(across, point));
  const rows = [...new Set(subject.points.map(rowOf))];
  const marks = groups.map(([label, points]) => ({
    label: label || undefined,
    values: rows.map((row) => {
      const point = points.find((one) => rowOf(one) === row);
      return point && rowValue(estimateAt(point));
    }),
  }));
  const style = which === 'estimates' ? 'dots' : 'differences';
  return {
    name,
    kind: 'rows',
    chart: { title, note, valueLabel, rowLabel: across.name, rows, groups: marks, style },
  };
}

function heatFigure(
  name: string,
  subject: Subject,
  axes: readonly [Axis, Axis],
  scale: readonly [number, number],
): Figure {
  const { title, valueLabel, points, estimateAt } = subject;
  // A name reads better beside a row than under a column.
  const [across, up] = !axes[0].isNumeric && axes[1].isNumeric ? [axes[1], axes[0]] : axes;
  const cells = points.flatMap((point) => {
    const { mean } = estimateAt(point);
    return mean === undefined ? [] : { x: valueOn(across, point), y: valueOn(up, point), value: mean };
  });
  return {
    name,
    kind: 'heat',
    chart: { title, xLabel: across.name, yLabel: up.name, valueLabel, cells, scale },
  };
}
