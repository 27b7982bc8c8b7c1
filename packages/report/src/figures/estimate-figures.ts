import type { Estimate, PointSummary } from '@sims/experiment';
import type { Results } from '../results';
import { rowValue } from './count-figures';
import type { Figure } from './figure';
import { estimatesRange, groupsOf, hasColorForEach, panelNames, type Group } from './panels';
import { axesOf, pointName, runsText, valueName, type Axis } from './point-names';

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
  /** Of the estimates of all its panels. */
  readonly range: readonly [number, number] | undefined;
}

/** Lines or rows for one varied name, and for presets beside another. Heat maps for two, and facets beyond. */
export function estimateFigures(sweep: Results, metrics: readonly string[], which: Which): Figure[] {
  const all = axesOf(sweep);
  const presets =
    all.length > 1 ? all.find((axis) => axis.name === 'preset' && hasColorForEach(axis)) : undefined;
  const [across, second, ...others] = presets
    ? all.filter((axis) => axis !== presets).toSpliced(1, 0, presets)
    : all;
  const points = sweep.points.filter((point) => point[which]);
  if (points.length === 0) return [];
  const facets = groupsOf(points, others);
  const words =
    which === 'estimates'
      ? { file: 'mean', note: 'Mean', value: 'mean' }
      : {
          file: 'difference',
          note: `Paired difference from ${pointName(sweep.points[0]!, all)}, mean`,
          value: 'difference in',
        };

  return metrics.flatMap((metric) => {
    const estimateAt = (point: PointSummary): Estimate => point[which]![metric]!;
    const means = points
      .flatMap((point) => estimateAt(point).mean ?? [])
      .sort((first, other) => first - other);
    if (means.length === 0) return [];
    const range = estimatesRange(points.map(estimateAt));
    return facets.map(({ points: some }, index): Figure => {
      const { name, title } = panelNames(facets, index, { name: `${words.file}-${metric}`, title: metric });
      const subject = {
        title,
        note: `${words.note} of ${runsText(some.map(estimateAt))}, with its 95% interval`,
        valueLabel: `${words.value} ${metric}`,
        points: some,
        estimateAt,
        range,
      };
      if (second && !presets) return heatFigure(name, subject, [across!, second], [means[0]!, means.at(-1)!]);
      const groups = groupsOf(some, second ? [second] : []);
      return across!.isNumeric || across!.names.size > MOST_ROWS
        ? linesFigure(name, subject, across!, groups)
        : rowsFigure(name, subject, across!, groups, which);
    });
  });
}

function valueOn(axis: Axis, point: PointSummary): number | string {
  return axis.isNumeric ? Number(point.values[axis.index]) : valueName(point, axis);
}

function linesFigure(name: string, subject: Subject, across: Axis, groups: readonly Group[]): Figure {
  const { title, note, valueLabel, estimateAt, range } = subject;
  const lines = groups.map(({ label, points }) => ({
    label: label || undefined,
    points: points.map((point) => {
      const { mean = NaN, low, high } = estimateAt(point);
      return { x: valueOn(across, point), y: mean, low, high };
    }),
  }));
  return {
    name,
    kind: 'lines',
    chart: {
      title,
      note,
      xLabel: across.name,
      yLabel: valueLabel,
      yRange: range,
      isLog: across.isLog,
      lines,
    },
  };
}

function rowsFigure(
  name: string,
  subject: Subject,
  across: Axis,
  groups: readonly Group[],
  which: Which,
): Figure {
  const { title, note, valueLabel, estimateAt, range } = subject;
  const rowOf = (point: PointSummary): string => String(valueOn(across, point));
  const rows = [...new Set(subject.points.map(rowOf))];
  const marks = groups.map(({ label, points }) => ({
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
    chart: { title, note, valueLabel, rowLabel: across.name, rows, groups: marks, range, style },
  };
}

function heatFigure(
  name: string,
  subject: Subject,
  axes: readonly [Axis, Axis],
  scale: readonly [number, number],
): Figure {
  const { title, valueLabel, points, estimateAt } = subject;
  // A long name reads better beside a row than under a column.
  const [across, up] = lettersOf(axes[0]) > lettersOf(axes[1]) ? [axes[1], axes[0]] : axes;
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

/** Of the longest name. Numbers count as none. */
function lettersOf({ isNumeric, names }: Axis): number {
  return isNumeric ? 0 : [...names.values()].reduce((most, { length }) => Math.max(most, length), 0);
}
