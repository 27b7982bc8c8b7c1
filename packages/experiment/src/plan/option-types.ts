// The kinds of value that an option can have.
import { formatNumber, separatorAdvice, valueOfText } from '@sims/core/internal';
import { isTable } from './values';

export interface OptionType<Value> {
  /** It ends the sentence "NAME must be …". */
  readonly rule: string;
  /** Whether the option may be given many times. Its value is then the list of their texts. */
  readonly isList?: boolean;
  /** What a text says. That may still break the rule. */
  parse(text: string): unknown;
  holds(value: unknown): value is Value;
  /** The text that `parse` reads back. Default: `String`. */
  format?(value: Value): string;
  /** What would mend a text that was refused. */
  adviceOn?(text: string): string | undefined;
}

export const TEXT: OptionType<string> = {
  rule: 'text',
  parse: (text) => text,
  holds: (value) => typeof value === 'string',
};

export const TEXTS: OptionType<readonly string[]> = {
  rule: 'a list of names',
  isList: true,
  parse: (text) => [text],
  holds: (value): value is string[] => [value].flat().every((item) => typeof item === 'string'),
};

export const BOOLEAN: OptionType<boolean> = {
  rule: 'true or false',
  parse: (text) => valueOfText(text, { kind: 'boolean', meaning: '' }),
  holds: (value) => typeof value === 'boolean',
};

export const SECONDS: OptionType<number> = {
  rule: 'a number of seconds above 0',
  parse: (text) => valueOfText(text),
  holds: isPositive,
  adviceOn: (text) => separatorAdvice(text, 'number'),
};

export function wholeNumberFrom(least: number, most = Infinity): OptionType<number> {
  return {
    rule: `a whole number ${most === Infinity ? `of ${least} or more` : `from ${least} to ${formatNumber(most)}`}`,
    parse: (text) => valueOfText(text, { kind: 'integer', meaning: '' }),
    holds: (value) => isWholeBetween(value, least, most),
    adviceOn: (text) => separatorAdvice(text, 'integer'),
  };
}

export interface Precision {
  readonly metric: string;
  readonly halfWidth: number;
}

export const PRECISION: OptionType<Precision> = {
  rule: 'a metric with a half-width above 0, like won=0.01',
  parse(text) {
    const [, metric, halfWidth = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    return { metric: metric?.trim(), halfWidth: valueOfText(halfWidth) };
  },
  holds: (value): value is Precision =>
    isTable(value) && TEXT.holds(value.metric) && isPositive(value.halfWidth),
  format: ({ metric, halfWidth }) => `${metric}=${halfWidth}`,
  adviceOn: (text) => separatorAdvice(text.slice(text.indexOf('=') + 1), 'number'),
};

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

export const SHARD: OptionType<Shard> = {
  rule: 'I/N, like 3/8, with I from 1 to N',
  parse(text) {
    const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
    return { index: Number(index), count: Number(count) };
  },
  holds: (value): value is Shard =>
    isTable(value) && isWholeBetween(value.count, 1, Infinity) && isWholeBetween(value.index, 1, value.count),
  format: ({ index, count }) => `${index}/${count}`,
};

function isPositive(value: unknown): value is number {
  return typeof value === 'number' && value > 0 && Number.isFinite(value);
}

export function isWholeBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= least && value <= most;
}
