import { countOf, textTable } from '@sims/core';
import type { PointSummary, Sweep } from '@sims/experiment';
import { join } from 'node:path';
import { metricRows, pointRows, type Which } from './estimate-rows';
import { noteOf } from './note';

const MOST_ROWS = 20;
const MOST_METRICS = 3;

/** The metrics worth showing, the one of `--precision` first. A constant, or an echo of a varied value, is not. */
export function tellingMetrics({ measured, points, record }: Sweep): string[] {
  const meanAt = (point: PointSummary, name: string): number | undefined => point.estimates[name]!.mean;
  const isConstant = (name: string): boolean =>
    points.every((point) => !point.estimates[name]!.sd && meanAt(point, name) === meanAt(points[0]!, name));
  const isEcho = (name: string): boolean =>
    record.vary.some((_, index) => points.every((point) => meanAt(point, name) === point.values[index]));
  const telling = measured.filter((name) => !isConstant(name) && !isEcho(name));
  const asked = measured.filter((name) => name === record.precision?.metric);
  return [...new Set([...asked, ...(telling.length > 0 ? telling : measured)])];
}

/** The small table that a sweep ends with, and where the rest is. */
export function answerLines(sweep: Sweep): string[] {
  const { record, points, folder } = sweep;
  const { classic, plots } = noteOf(record);
  const hasDifferences = points.some(({ differences }) => differences);
  const files = [
    'report.html',
    ...(classic ? ['populations.csv'] : ['summary.csv', 'runs.csv']),
    ...(hasDifferences ? ['differences.csv'] : []),
    ...(plots ? ['plots'] : []),
  ];
  const where = files.map((name) => join(folder, name));
  if (classic) return where;

  const names = record.vary.map(([name]) => name);
  const metrics = tellingMetrics(sweep).slice(0, MOST_METRICS);
  const table = (which: Which): string[] => {
    const rows = pointRows(points.slice(0, MOST_ROWS), which, metrics);
    const more =
      points.length > MOST_ROWS ? [`  and ${countOf(points.length - MOST_ROWS, 'more point')}`] : [];
    return [
      ...textTable(
        [[...names, 'runs', ...metrics], ...rows],
        'l'.repeat(names.length) + 'r'.repeat(1 + metrics.length),
      ),
      ...more,
    ];
  };
  return [
    ...(points.length === 1
      ? [
          `Means of ${countOf(points[0]!.runs, 'run')}, with 95% intervals`,
          ...textTable(metricRows(sweep), 'lr'),
        ]
      : ['Means, with 95% intervals', ...table('estimates')]),
    ...(hasDifferences ? ['', 'Paired differences from the first point', ...table('differences')] : []),
    '',
    ...where,
  ];
}

export function answerJson({ record, points, folder, errors }: Sweep): object {
  const names = record.vary.map(([name]) => name);
  return {
    seed: record.seed,
    out: folder,
    runs: points.reduce((sum, { runs }) => sum + runs, errors),
    errors,
    points: points.map(({ values, runs, errors: failed, estimates, differences }) => ({
      values: Object.fromEntries(names.map((name, index) => [name, values[index]])),
      runs,
      errors: failed,
      estimates,
      differences,
    })),
  };
}
