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

export function invalidPlan(message: string): SimsError {
  return new SimsError('INVALID_PLAN', message);
}
