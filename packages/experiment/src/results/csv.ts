import { stringify } from 'csv-stringify/sync';
import { runSeed } from '../plan/run-seed';
import type { Value } from '../plan/values';
import type { Result } from './row';

/** Booleans are 0 and 1, numbers are never rounded, and text cannot be taken for a formula. */
function csvField(value: Value | undefined): string {
  if (typeof value === 'string')
    return value === ''
      ? ''
      : stringify([[value]], { escape_formulas: true, eof: false, quoted_match: /[\r\n]/ });
  return value === undefined ? '' : String(Number(value));
}

export function csvLine(values: readonly (Value | undefined)[]): string {
  return `${values.map(csvField).join()}\n`;
}

/** The fields with which each row of a point begins, in `runs.csv`. */
export function rowStartOf(values: readonly (Value | undefined)[]): string {
  return values.map((value) => `${csvField(value)},`).join('');
}

/** The rows of `runs.csv` for some runs of the point that has this `key`. */
export function csvRows(results: readonly Result[], rowStart: string, key: string, columns: number): string {
  let rows = '';
  for (const { replicate, values, error } of results) {
    rows += `${rowStart}${replicate},${runSeed(key, replicate)},`;
    for (let column = 0; column < columns; column++) rows += `${csvField(values[column])},`;
    rows += `${csvField(error)}\n`;
  }
  return rows;
}
