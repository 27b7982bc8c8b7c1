// This build of the library needs nothing of Node's.
import { stringify } from 'csv-stringify/browser/esm/sync';

type Field = string | number | boolean | undefined;

/** Booleans are 0 and 1, numbers are never rounded, and text cannot be taken for a formula. */
export function csvField(value: Field): string | number {
  if (value === undefined || value === '') return '';
  if (typeof value !== 'string') return Number(value);
  return stringify([[value]], { escape_formulas: true, eof: false, quoted_match: /[\r\n]/ });
}

export function csvLine(values: readonly Field[]): string {
  return `${values.map(csvField).join()}\n`;
}
