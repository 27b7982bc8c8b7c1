import { formatNumber, quote, SimsError } from '@sims/core';

export const MOST_POINTS = 100_000;

export type Value = number | boolean | string;

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d{1,3})?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`, 'i');
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`, 'i');

export function invalidPlan(message: string): SimsError {
  return new SimsError('INVALID_PLAN', message);
}

/** Text that reads as a number or a boolean is one: `0.30` is 0.3. */
export function parseValue(text: string): Value {
  const word = text.trim();
  if (IS_NUMBER.test(word) && Number.isFinite(Number(word))) return Number(word) || 0;
  return /^(true|false)$/i.test(word) ? word.toLowerCase() === 'true' : word;
}

/** A list (`a,b,c`), a range (`10..50`), a range with a step (`0.2..0.3:0.025`), or a list of those. */
export function parseValues(text: string): Value[] {
  const values: Value[] = [];
  for (const part of text.split(',').map((item) => item.trim())) {
    if (part === '') throw invalidPlan(`${quote(text)} has an empty value.`);
    const looksLikeRange = /^[+-]?\.?\d[^/\\]*\.\./.test(part);
    for (const value of looksLikeRange ? expandRange(part, MOST_POINTS - values.length) : [parseValue(part)])
      values.push(value);
  }
  return values;
}

/** It counts in whole units of the last decimal place, so that no value drifts and the last is not dropped. */
function expandRange(text: string, most: number): number[] {
  const [, low, high, step] = RANGE.exec(text) ?? [];
  if (!low || !high || ![low, high].every((bound) => Number.isFinite(Number(bound)))) {
    throw invalidPlan(`${quote(text)} is no range. Write LOW..HIGH or LOW..HIGH:STEP.`);
  }
  if (step === undefined && !Number.isInteger(Math.fround(Number(high) - Number(low)))) {
    throw invalidPlan(`The range ${text} needs a step, like ${text}:0.1.`);
  }
  const decimals = [low, high, step ?? '1'].map(decimalOf);
  const exponent = Math.min(...decimals.map(({ exponent: own }) => own));
  const [first = 0n, last = 0n, stride = 0n] = decimals.map(
    ({ digits, exponent: own }) => digits * 10n ** BigInt(own - exponent),
  );
  if (stride <= 0n) throw invalidPlan(`The step of ${text} must be above 0.`);
  if (first > last) throw invalidPlan(`The range ${text} runs backward. Put the lower bound first.`);
  const count = (last - first) / stride + 1n;
  if (count > most)
    throw invalidPlan(`The range ${text} gives more than the limit of ${formatNumber(MOST_POINTS)} points.`);
  return Array.from({ length: Number(count) }, (_, index) =>
    Number(`${first + BigInt(index) * stride}e${exponent}`),
  );
}

function decimalOf(text: string): { digits: bigint; exponent: number } {
  const [mantissa = '', power = '0'] = text.toLowerCase().split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}
