import { formatNumber, quote, separatorAdvice, valueOfText, type ParamSpec } from '@sims/core/internal';
import { typedValue } from '@sims/files/portable';
import { invalidPlan } from '../plan/errors';
import { logSpaced } from '../plan/log-spaced';
import { MOST_POINTS } from '../plan/points';
import { labelOf, type Value, type VariedValue } from '../plan/values';
import { splitScale } from './range-scale';

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d{1,3})?`;
/** Up to the next comma, unless that is between quotes. */
const ITEM = /\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*(?=,|$)|[^,]*/sy;
/** A bracket, or quoted text, in which none counts. */
const BRACKET = /(?<=[[{,:]\s*)(?:"(?:[^"\\]|\\.)*"|'[^']*')|([[{])|([\]}])/gs;
const OPENS_BRACKET = /^\s*[[{]/;
const QUOTED = /^(["']).*\1$/s;
/** A number and then two dots, but not in a path. */
const START_OF_RANGE = /^[+-]?\.?\d[^/\\]*\.\./;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`, 'i');

/** Text that reads as a number or a boolean is one: `0.30` is 0.3. */
function parseValue(text: string): Value {
  return (valueOfText(text) as Value | null) ?? text.trim();
}

/**
 * A list (`a,b,c`), a range (`10..50`), a range with a step (`0.2..0.3:0.025`) or with a number of points
 * (`log:0.01..1:5`), or a list of those. A value in quotes is text.
 */
export function parseValues(text: string): Value[] {
  return readValues(undefined, text, false).map(labelOf);
}

/**
 * Like `parseValues`, with each value read as a parameter with this spec would read it: `007` is no number to
 * a name. A value in brackets or braces is a list or a table, unless the parameter is text.
 */
export function parseValuesOf(spec: ParamSpec | undefined, text: string): VariedValue[] {
  return readValues(spec, text, spec?.kind !== 'text');
}

function readValues(spec: ParamSpec | undefined, text: string, nests: boolean): VariedValue[] {
  const advice = spec?.kind === 'text' ? undefined : separatorAdvice(text, 'list');
  if (advice) throw invalidPlan(advice);
  const items = [...splitItems(text, nests)];
  refuseCommasInNumbers(items, spec);
  const values: VariedValue[] = [];
  for (const item of items.map((spaced) => spaced.trim())) {
    if (item === '') throw invalidPlan(`${quote(text)} has an empty value.`);
    const isRange = spec?.kind === 'text' ? RANGE.test(item) : START_OF_RANGE.test(splitScale(item).rest);
    if (nests && OPENS_BRACKET.test(item)) values.push(typedValue(item, spec, quote(item)) as object);
    else if (QUOTED.test(item)) values.push(unquoted(item));
    else if (!isRange) values.push(variedValue(item, spec));
    else for (const value of expandRange(item, MOST_POINTS - values.length, spec)) values.push(value);
  }
  return values;
}

/** Where spaces set the values apart, as in `1,250, 2,500` or `0,5, 1,5`, a comma without one is part of a number. */
export function refuseCommasInNumbers(items: readonly string[], spec: ParamSpec | undefined): void {
  if (spec?.kind === 'text') return;
  const isNumeric = (item: string): boolean => !OPENS_BRACKET.test(item) && !QUOTED.test(item.trim());
  const numbers = items.map((item) => (isNumeric(item) ? item : item.replace(/\S.*/s, 'other')));
  const groups = numbers.join().split(/,\s+/);
  if (groups.length === 1) return;
  for (const number of groups.flatMap((group) => group.split(/\.\.|:/))) {
    const canBeOneNumber = spec?.kind === 'integer' ? /,\d{3}\b/.test(number) : number.includes(',');
    const advice = canBeOneNumber && separatorAdvice(number, 'number');
    if (advice)
      throw invalidPlan(
        `Is ${quote(number.trim())} one value? ${advice} If not, put a space after every comma.`,
      );
  }
}

/** At each comma that is not between quotes or, with `nests`, between brackets. */
function* splitItems(text: string, nests: boolean): Generator<string> {
  let start = 0;
  while (start <= text.length) {
    const isNested = nests && OPENS_BRACKET.test(text.slice(start));
    ITEM.lastIndex = isNested ? endOfBrackets(text, start) : start;
    const rest = ITEM.exec(text)!;
    const end = rest.index + rest[0].length;
    yield text.slice(start, end);
    start = end + 1;
  }
}

function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  for (const { 1: opens, 2: closes, index } of text.slice(start).matchAll(BRACKET)) {
    if (opens) depth++;
    if (closes) depth--;
    if (depth === 0) return start + index + 1;
  }
  throw invalidPlan(`${quote(text.slice(start))} has a bracket that is never closed.`);
}

/** A word goes into the CSV files as a number or a boolean if it is one, and otherwise as it was written. */
function variedValue(word: string, spec: ParamSpec | undefined): Value | null {
  const read = valueOfText(word, spec);
  if (spec?.kind === 'text') return spec.nullable && word === 'null' ? null : word;
  if (typeof read === 'number') requireExact(word);
  if (!spec) return read as Value | null;
  return typeof read === 'string' ? word : parseValue(word);
}

/** Throws if a number cannot hold what a word says, as with a long id. */
function requireExact(word: string): void {
  typedValue(word, undefined, 'One value');
}

function unquoted(item: string): string {
  if (item.startsWith("'")) return item.slice(1, -1).replaceAll("''", "'");
  try {
    return JSON.parse(item.replaceAll('\t', '\\t')) as string;
  } catch {
    throw invalidPlan(`Between double quotes, write a backslash as \\\\ and a quote as \\": ${quote(item)}.`);
  }
}

function expandRange(text: string, most: number, spec: ParamSpec | undefined): number[] {
  const { rest, log, whole } = splitScale(text);
  const [, low, high, step] = RANGE.exec(rest) ?? [];
  if (!low || !high || ![low, high].every((bound) => Number.isFinite(Number(bound)))) {
    throw invalidPlan(`${quote(text)} is no range. Write LOW..HIGH, LOW..HIGH:STEP or log:LOW..HIGH:POINTS.`);
  }
  for (const bound of [low, high]) requireExact(bound);
  const isWhole = whole || spec?.kind === 'integer';
  for (const bound of isWhole ? [low, high, step ?? ''] : []) {
    const advice = separatorAdvice(bound, 'integer');
    if (advice) throw invalidPlan(advice);
  }
  if ((whole || (isWhole && log)) && ![low, high, step ?? 1].map(Number).every(Number.isInteger))
    throw invalidPlan(`The range ${text} takes only whole numbers.`);
  if (!log) return steppedValues(text, [low, high, step], most);

  if (step === undefined) throw invalidPlan(`The range ${text} needs a number of points, like ${text}:5.`);
  const values = logSpaced(Number(low), Number(high), Number(step));
  if (!isWhole) return values;
  const rounded = values.map(Math.round);
  if (new Set(rounded).size === rounded.length) return rounded;
  throw invalidPlan(`Some points of ${text} round to the same whole number. Ask for fewer.`);
}

/** It counts in whole units of the last decimal place, so that no value drifts and the last is not dropped. */
function steppedValues(
  text: string,
  [low, high, step]: readonly [string, string, string | undefined],
  most: number,
): number[] {
  const decimals = [low, high, step ?? '1'].map(decimalOf);
  const exponent = Math.min(...decimals.map(({ exponent: own }) => own));
  const [first = 0n, last = 0n, stride = 0n] = decimals.map(
    ({ digits, exponent: own }) => digits * 10n ** BigInt(own - exponent),
  );
  if (step === undefined && (last - first) % stride !== 0n)
    throw invalidPlan(`The range ${text} needs a step, like ${text}:0.1.`);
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
