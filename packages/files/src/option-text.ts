import type { SimsError } from '@sims/core';
import { formatNumber, invalidArgument, quote, separatorAdvice, valueOfText } from '@sims/core/internal';

// The value of an option, on a command line and in a plan alike.

/** Splits `NAME=VALUE`, as given to `option`. */
export function splitAssignment(option: string, text: string): [name: string, value: string] {
  const sign = text.indexOf('=');
  if (sign < 1) throw invalidArgument(`${option} takes NAME=VALUE, not ${quote(text)}.`);
  return [text.slice(0, sign).trim(), text.slice(sign + 1)];
}

/** A parser for an option that takes a whole number from `min` to `max`, both inclusive. */
export function wholeNumber(option: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = valueOfText(text, { kind: 'integer', meaning: option });
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
    const allowed = `a whole number from ${formatNumber(min)} to ${formatNumber(max)}`;
    throw notANumber(`${option} must be ${allowed}`, text, 'integer');
  };
}

/** A parser for an option that takes any number. */
export function anyNumber(option: string): (text: string) => number {
  return (text) => {
    const value = valueOfText(text);
    if (typeof value === 'number') return value;
    throw notANumber(`${option} needs a number`, text, 'number');
  };
}

function notANumber(rule: string, text: string, kind: 'integer' | 'number'): SimsError {
  const advice = separatorAdvice(text, kind) ?? '';
  return invalidArgument(`${rule}, not ${quote(text)}. ${advice}`.trimEnd());
}
