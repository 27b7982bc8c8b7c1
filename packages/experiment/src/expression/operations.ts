import type { Value } from '../plan/values';

// In arithmetic, true is 1 and false is 0. Text there, like a division by zero, gives no finite number.

const numberOf = (value: Value): number => (typeof value === 'string' ? NaN : Number(value));

type Operation = (...values: Value[]) => Value;

const numeric =
  (operate: (...numbers: number[]) => Value): Operation =>
  (...values) =>
    values.some((value) => typeof value === 'string') ? NaN : operate(...values.map(numberOf));

const isSame = (left: Value, right: Value): boolean => left === right || numberOf(left) === numberOf(right);

export const COMPARISONS: Readonly<Record<string, Operation>> = {
  '==': isSame,
  '===': isSame,
  '!=': (left, right) => !isSame(left, right),
  '!==': (left, right) => !isSame(left, right),
  '<': numeric((left, right) => left < right),
  '<=': numeric((left, right) => left <= right),
  '>': numeric((left, right) => left > right),
  '>=': numeric((left, right) => left >= right),
};

export const BINARY: Readonly<Record<string, Operation>> = {
  ...COMPARISONS,
  '+': numeric((left, right) => left + right),
  '-': numeric((left, right) => left - right),
  '*': numeric((left, right) => left * right),
  '/': numeric((left, right) => left / right),
  '%': numeric((left, right) => left % right),
  '**': numeric(Math.pow),
};

export const UNARY: Readonly<Record<string, Operation>> = {
  '-': numeric((value) => -value),
  '+': numeric((value) => value),
  '!': (value) => !value,
};

/** `min` and `max` take any number of values, and the others one. */
export const FUNCTIONS: Readonly<Record<string, Operation>> = Object.fromEntries(
  (['abs', 'min', 'max', 'floor', 'ceil', 'round', 'sqrt', 'exp', 'log', 'log2', 'log10'] as const).map(
    (name) => [name, numeric((...numbers) => (Math[name] as (...all: number[]) => number)(...numbers))],
  ),
);
