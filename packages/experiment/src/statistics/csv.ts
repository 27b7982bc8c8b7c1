// This build of the library needs nothing of Node's.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { PlanRecord, Point } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import type { Value } from '../plan/values';
import type { Row } from './columns';

type Field = Value | undefined;

/** Booleans are 0 and 1, numbers are never rounded, and text cannot be taken for a formula. */
function csvField(value: Field): string | number {
  if (value === undefined || value === '') return '';
  if (typeof value !== 'string') return Number(value);
  return stringify([[value]], { escape_formulas: true, eof: false, quoted_match: /[\r\n]/ });
}

export function csvLine(values: readonly Field[]): string {
  return `${values.map(csvField).join()}\n`;
}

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
