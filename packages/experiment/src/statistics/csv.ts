import { csvField, csvLine } from '@sims/files/csv';
import type { PlanRecord, Point } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import type { Row } from './columns';

/** A plan with `maxSteps` has a column that marks the runs which were cut off. `others` are the other columns. */
export function cutOffColumn({ maxSteps, probes }: PlanRecord, others: readonly string[]): string[] {
  if (maxSteps === undefined || probes?.steps) return [];
  return [others.includes('cutOff') ? 'run.cutOff' : 'cutOff'];
}

export function runsHeader(record: PlanRecord, metrics: readonly string[]): string {
  const names = [...record.vary.map(([name]) => name), 'replicate', 'seed', ...metrics];
  return csvLine([...names, ...cutOffColumn(record, names), 'error']);
}

/** The lines of `runs.csv` for some runs of a point. A seed needs no quotes. */
export function runsLines(
  { maxSteps }: PlanRecord,
  point: Point,
  rows: readonly Row[],
  columns: number,
): string {
  const varied = point.values.map(csvField);
  const lines = rows.map(({ replicate, values, cutOff, error }) => {
    const fields = [...varied, replicate, runSeed(point.key, replicate)];
    for (let column = 0; column < columns; column++) fields.push(csvField(values[column]));
    if (maxSteps !== undefined) fields.push(csvField(cutOff));
    fields.push(`${csvField(error)}\n`);
    return fields.join();
  });
  return lines.join('');
}
