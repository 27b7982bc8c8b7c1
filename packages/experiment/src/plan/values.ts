import { SimsError } from '@sims/core';

export const MOST_POINTS = 100_000;

/** What a cell of a CSV file can hold. */
export type Value = number | boolean | string;

/** What a name can be varied over: a list or a table too. */
export type VariedValue = Value | null | object;

/** A varied value in a cell: `null`, a list or a table is JSON. */
export function labelOf(value: VariedValue): Value {
  return typeof value === 'object' ? JSON.stringify(value) : value;
}

/** The same for equal values, whatever the order of a table's names. */
export function identityOf(value: VariedValue): Value | null {
  const inOrder = (_: string, part: unknown): unknown =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([first], [second]) => (first < second ? -1 : 1)))
      : part;
  return value && typeof value === 'object' ? JSON.stringify(value, inOrder) : value;
}

export function invalidPlan(message: string): SimsError {
  return new SimsError('INVALID_PLAN', message);
}
