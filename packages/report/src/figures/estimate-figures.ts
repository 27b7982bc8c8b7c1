import { formatNumber } from '@sims/core/internal';
import type { Estimate, PointSummary, Run, Sweep } from '@sims/experiment';
import { binsOf } from '@sims/experiment/internal';
import { SERIES_COLORS } from '@sims/plot/internal';
import { rowValue } from './count-figures';
import type { Figure } from './figure';
import { axesOf, pointName, runsText, type Axis } from './point-names';

type Which = 'estimates' | 'differences';

/** A chart of more names than this is a line along them. */
const MOST_ROWS = 100;
/** More would not change its shape. */
const MOST_RUNS_IN_HISTOGRAM = 50_000;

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
  const sample: Run[] = [];
  for (const run of sweep.runs) {
    sample.push(run);
    if (sample.length === MOST_RUNS_IN_HISTOGRAM) break;
  }
  const isCut = sweep.points[0]!.runs > sample.length;
  const yLabel = isCut ? `runs, of the first ${formatNumber(sample.length)}` : 'runs';
  return metrics.map((metric) => {
    const column = sweep.metrics.indexOf(metric);
    const cells = sample.map(({ values }) => values[column]);
    const numbers = cells.filter((cell) => cell !== undefined && typeof cell !== 'string').map(Number);
    const chart = { title: metric, xLabel: metric, yLabel, bins: binsOf(numbers) };
    return { name: `distribution-${metric}`, kind: 'histogram', chart };
  });
}

/** Lines or rows for one varied name, and for presets beside another. Heat maps for two, and facets beyond. */
export function estimateFigures(sweep: Sweep, metrics: readonly string[], which: Which): Figure[] {
  const all = axesOf(sweep);
  const presets = presetAxisOf(sweep, all);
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
    return facets.map(([facet, some], index): Figure => {
      const name = `${words.file}-${metric}${facets.length > 1 ? `-${index + 1}` : ''}`;
      const subject = {
        title: facet ? `${metric}, ${facet}` : metric,
        note: `${words.note} of ${runsText(some.map(estimateAt))}, with its 95% interval`,
        valueLabel: `${words.value} ${metric}`,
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

/** The axis of presets, where there is another beside it and each preset can have a colour. */
function presetAxisOf({ record }: Sweep, axes: readonly Axis[]): Axis | undefined {
  const presets = Object.keys(record.presets ?? {}).length;
  const fits = axes.length > 1 && presets > 0 && presets <= SERIES_COLORS.length;
  return fits ? axes.find(({ name }) => name === 'preset') : undefined;
}

type Group = readonly [label: string, points: readonly PointSummary[]];

function groupsOf(points: readonly PointSummary[], axes: readonly Axis[]): Group[] {
  const groups = new Map<string, PointSummary[]>();
  for (const point of points) {
    const label = pointName(point, axes);
    if (!groups.has(label)) groups.set(label, []);
    groups.get(label)!.push(point);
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
  return {
    name,
    kind: 'lines',
    chart: { title, note, xLabel: across.name, yLabel: valueLabel, isLog: across.isLog, lines },
  };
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
