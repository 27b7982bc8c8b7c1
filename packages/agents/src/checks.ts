import type { SimsError } from '@sims/core';
import { invalidArgument, quote } from '@sims/core/internal';

/** `name` begins the sentence: "A grid's width". `allowed` says what it may be. */
export function badValue(name: string, allowed: string, value: unknown): SimsError {
  return invalidArgument(`${name} must be ${allowed}, not ${quote(value)}.`);
}

export function requireWhole(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least) throw badValue(name, `a whole number from ${least}`, value);
}

export function requireShare(name: string, value: number): void {
  if (!(value >= 0 && value <= 1)) throw badValue(name, 'from 0 to 1', value);
}

export function requireRadius(radius: number): void {
  if (!(radius >= 0)) throw badValue('A radius', '0 or more', radius);
}

/** The dice come first in each constructor, and are easy to forget in JavaScript. */
export function requireRng(owner: string, rng: { readonly below?: unknown } | undefined): void {
  if (!rng?.below) throw invalidArgument(`${owner} needs the run's rng as its first argument.`);
}
