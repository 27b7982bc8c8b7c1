import { countOf } from '@sims/core/internal';
import type { PointSummary } from '@sims/experiment';
import type { Value } from '@sims/experiment/internal';
import type { Results } from '../results';
import { cellText, estimateText } from './estimate-text';
import type { Table } from './table';

/** The means of some metrics, and then their paired differences if the points share their seeds. */
export function estimateTables({ record, points }: Results, metrics: readonly string[]): Table[] {
  const [first] = points;
  const hasCutOffs = points.some(({ cutOff }) => cutOff);
  const cutOffHeading = hasCutOffs ? [`at step ${record.maxSteps!}`] : [];
  const cutOffCell = ({ cutOff }: PointSummary): string[] => (hasCutOffs ? [`${cutOff ?? '?'} cut off`] : []);
  if (points.length === 1) {
    const rows = metrics.map((name) => [
      name,
      cellText(first!.estimates[name]!, first!.runs),
      ...cutOffCell(first!),
    ]);
    const title = `Means of ${countOf(first!.runs, 'run')}, with 95% intervals`;
    return [{ title, headings: ['metric', 'mean', ...cutOffHeading], rows, labels: 1 }];
  }
  const names = record.vary.map(([name]) => name);
  const titles = {
    estimates: 'Means, with 95% intervals',
    differences: 'Paired differences from the first point',
  };
  const tables = (['estimates', 'differences'] as const).map((which) => {
    const rows = points.flatMap((point) => {
      const { values, runs, [which]: estimates } = point;
      if (!estimates) return [];
      // A difference rests on the runs that both points have.
      const count = which === 'estimates' ? runs : Math.max(0, ...Object.values(estimates).map(({ n }) => n));
      return [
        [
          ...values.map(String),
          String(count),
          ...cutOffCell(point),
          ...metrics.map((name) => cellText(estimates[name]!, count)),
        ],
      ];
    });
    return {
      title: titles[which],
      headings: [...names, 'runs', ...cutOffHeading, ...metrics],
      rows,
      labels: names.length,
    };
  });
  return tables.filter(({ rows }) => rows.length > 0);
}

/** For each count, a row for each point and value that it has had, the commonest first. */
export function countTables(sweep: Results): Table[] {
  const names = sweep.record.vary.map(([name]) => name);
  return Object.keys(sweep.countedValues).map((count) => {
    const rank = new Map(commonestValues(sweep, count).map((value, index) => [value, index]));
    const hasValues = count.includes('.');
    const rows = sweep.points.flatMap(({ values, counts }) => {
      const { values: had, never } = counts![count]!;
      const own = hasValues
        ? [...had.keys()].sort((first, second) => rank.get(first)! - rank.get(second)!)
        : [''];
      return own.map((value) => [
        ...values.map(String),
        ...(hasValues ? [String(value)] : []),
        estimateText(had.get(value) ?? never),
      ]);
    });
    const labels = [...names, ...(hasValues ? ['value'] : [])];
    return { title: `${count} in a run`, headings: [...labels, 'mean'], rows, labels: labels.length };
  });
}

/** Over all points. */
export function commonestValues({ countedValues, points }: Results, count: string): Value[] {
  const totals = new Map(countedValues[count]!.map((value) => [value, 0]));
  for (const { counts } of points)
    for (const [value, { mean = 0 }] of counts![count]!.values) totals.set(value, totals.get(value)! + mean);
  return [...totals].sort(([, first], [, second]) => second - first).map(([value]) => value);
}
