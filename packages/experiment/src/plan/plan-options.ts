import { SimsError } from '@sims/core';
import { quote, valueOfText } from '@sims/core/internal';
import { anyNumber, splitAssignment, wholeNumber } from '@sims/files';
import type { Plan } from './plan';

/** The options of a sweep that are more than text. */
export interface PlanOptions extends Pick<
  Plan,
  'replicates' | 'paired' | 'precision' | 'every' | 'maxSteps' | 'timeout' | 'shard'
> {
  readonly plots?: boolean;
  readonly workers?: number;
  readonly loadTimeout?: number;
}

const badArgument = (message: string): SimsError => new SimsError('INVALID_ARGUMENT', message);

/** How each option is read from its text, on a command line and in a plan file alike. */
export const planOptionReaders: {
  readonly [Name in keyof Required<PlanOptions>]: (text: string) => NonNullable<PlanOptions[Name]>;
} = {
  replicates: wholeNumber('--replicates', 1, 1e9),
  paired: trueOrFalse,
  precision(text) {
    const [metric, halfWidth] = splitAssignment('--precision', text);
    return { metric, halfWidth: anyNumber('--precision')(halfWidth) };
  },
  every: wholeNumber('--every', 1, 1e15),
  plots: trueOrFalse,
  maxSteps: wholeNumber('--max-steps', 0, 1e15),
  timeout: anyNumber('--timeout'),
  loadTimeout: anyNumber('--load-timeout'),
  shard(text) {
    const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
    if (!index) throw badArgument(`--shard takes I/N, like 3/8, not ${quote(text)}.`);
    return { index: Number(index), count: Number(count) };
  },
  workers: wholeNumber('--workers', 1, 1024),
};

function trueOrFalse(text: string): boolean {
  const value = valueOfText(text, { kind: 'boolean', meaning: '' });
  if (typeof value === 'boolean') return value;
  throw badArgument(`It must be true or false, not ${quote(text)}.`);
}
