import { stringify } from 'csv-stringify/sync';
import type { Value } from '../plan/values';

/** Booleans are 0 and 1, numbers are never rounded, and text cannot be taken for a formula. */
export function csvField(value: Value | undefined): string {
  if (typeof value === 'string')
    return value === ''
      ? ''
      : stringify([[value]], { escape_formulas: true, eof: false, quoted_match: /[\r\n]/ });
  return value === undefined ? '' : String(Number(value));
}

export function csvLine(values: readonly (Value | undefined)[]): string {
  return `${values.map(csvField).join()}\n`;
}
