import { countOf, formatNumber, listOf } from '@sims/core';
import { histograms, type PointSummary, type Sweep } from '@sims/experiment';
import { escapeMarkup } from '@sims/plot';
import { heatMap, histogram, lineChart } from '@sims/plot/charts';
import { basename } from 'node:path';
import { tellingMetrics } from '../answer';
import { metricRows, pointRows, type Which } from '../estimate-rows';
import { code, reportPage, table } from './page';
import { repeatCommand } from './repeat-command';

// Past these, a page is slow to open, and the CSV files serve better.
const MOST_MARKS = 40_000;
const MOST_CHARTS = 120;
const MOST_TABLE_ROWS = 200;

/** A page that suits the plan: histograms for one point, lines for one varied name, heat maps for two, facets beyond. */
export function sweepReport(sweep: Sweep): string {
  const { record, points, errors, firstError } = sweep;
  const names = record.vary.map(([name]) => name);
  const runs = points.reduce((sum, point) => sum + point.runs, errors);
  const model = 'id' in record.model ? record.model.id : basename(record.model.path);
  const section = (heading: string, which: Which): string[] => [
    `<h2>${heading}</h2>`,
    ...charts(sweep, which),
    estimatesTable(sweep, which),
  ];
  return reportPage(names.length > 0 ? `${model}, by ${listOf(names)}` : model, [
    `<p>${countOf(runs, 'run')} at ${countOf(points.length, 'point')}. Intervals are 95%. Repeat it with ${code(repeatCommand(sweep))}</p>`,
    ...(firstError
      ? [
          `<p class="error">${countOf(errors, 'run')} failed, and are left out. The first, with seed ${code(firstError.seed)}: ${escapeMarkup(firstError.error!)}</p>`,
        ]
      : []),
    ...section(points.length === 1 ? 'Distributions' : 'Means', 'estimates'),
    ...(points.some(({ differences }) => differences)
      ? section('Paired differences from the first point', 'differences')
      : []),
  ]);
}

function charts(sweep: Sweep, which: Which): string[] {
  const points = sweep.points.filter((point) => point[which]);
  // A name with one value is no axis.
  const axes = sweep.record.vary.flatMap(([name, values], index) =>
    values.length > 1 ? [{ name, index }] : [],
  );
  const facets = new Map<string, PointSummary[]>();
  for (const point of points) {
    const label = axes
      .slice(2)
      .map(({ name, index }) => `, ${name} ${String(point.values[index])}`)
      .join('');
    (facets.get(label) ?? facets.set(label, []).get(label)!).push(point);
  }

  const all = tellingMetrics(sweep);
  const metrics = all.slice(0, Math.max(1, Math.min(MOST_MARKS / points.length, MOST_CHARTS / facets.size)));
  const [across, up] = axes;
  const valueOn = (axis: { index: number }, { values }: PointSummary): number | string => {
    const value = values[axis.index]!;
    return typeof value === 'boolean' ? String(value) : value;
  };
  const measuredAt = (some: readonly PointSummary[], metric: string): (PointSummary & { mean: number })[] =>
    some.flatMap((point) =>
      point[which]![metric]!.n > 0 ? [{ ...point, mean: point[which]![metric]!.mean! }] : [],
    );

  const columns = across ? [] : metrics.map((name) => sweep.metrics.indexOf(name));
  const counted = histograms(across ? [] : sweep.runs, columns);
  const drawn = metrics.flatMap((metric, column) => {
    if (!across)
      return histogram({
        title: metric,
        xLabel: metric,
        yLabel: points[0]!.runs > counted.runs ? `runs, of the first ${formatNumber(counted.runs)}` : 'runs',
        bins: counted.bins[column]!,
      });
    const measured = measuredAt(points, metric);
    const yLabel = which === 'estimates' ? 'mean' : 'difference';
    if (!up) {
      const line = measured.map((point) => ({
        ...point[which]![metric],
        x: valueOn(across, point),
        y: point.mean,
      }));
      return lineChart({ title: metric, xLabel: across.name, yLabel, lines: [{ points: line }] });
    }
    const scale = measured.reduce<[number, number]>(
      ([least, most], { mean }) => [Math.min(least, mean), Math.max(most, mean)],
      [Infinity, -Infinity],
    );
    return [...facets].slice(0, measured.length > 0 ? MOST_CHARTS : 0).map(([label, some]) => {
      const cells = measuredAt(some, metric).map((point) => ({
        x: valueOn(across, point),
        y: valueOn(up, point),
        value: point.mean,
      }));
      return heatMap({
        title: metric + label,
        xLabel: across.name,
        yLabel: up.name,
        valueLabel: `${yLabel} ${metric}`,
        cells,
        scale,
      });
    });
  });
  const isCut = metrics.length < all.length || facets.size > MOST_CHARTS;
  return [
    `<div class="charts">${drawn.join('')}</div>`,
    isCut ? '<p>There are too many charts to draw them all. summary.csv has every figure.</p>' : '',
  ];
}

function estimatesTable(sweep: Sweep, which: Which): string {
  const { record, points, measured } = sweep;
  if (points.length === 1) return table(['metric', 'mean'], metricRows(sweep));
  const rows = pointRows(points.slice(0, MOST_TABLE_ROWS), which, measured);
  const rest =
    points.length > MOST_TABLE_ROWS
      ? `<p>These are the first ${MOST_TABLE_ROWS} points. The CSV files have them all.</p>`
      : '';
  return table([...record.vary.map(([name]) => name), 'runs', ...measured], rows) + rest;
}
