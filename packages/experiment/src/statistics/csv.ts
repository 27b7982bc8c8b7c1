import { csvField, csvLine } from '@sims/files/csv';
import type { PlanRecord, Point } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import type { Row } from './columns';

export function runsHeader({ vary }: PlanRecord, metrics: readonly string[]): string {
  return csvLine([...vary.map(([name]) => name), 'replicate', 'seed', ...metrics, 'error']);
}

/** The lines of `runs.csv` for some runs of a point. A seed needs no quotes. */
export function runsLines(point: Point, rows: readonly Row[], columns: number): string {
  const varied = point.values.map(csvField);
  const lines = rows.map(({ replicate, values, error }) => {
    const fields = [...varied, replicate, runSeed(point.key, replicate)];
    for (let column = 0; column < columns; column++) fields.push(csvField(values[column]));
    fields.push(`${csvField(error)}\n`);
    return fields.join();
  });
  return lines.join('');
}
