import { expect, it } from 'vitest';
import {
  checkOptions,
  flagOf,
  optionsOf,
  optionWords,
  parseOption,
  pickOptions,
} from '../src/plan/option-values';

const VALUES = {
  replicates: 7,
  precision: { metric: 'won', halfWidth: 0.01 },
  shard: { index: 3, count: 8 },
  maxSteps: 0,
  timeout: 0.5,
};
const optionNamed = (name) => new Map(optionsOf()).get(name);

it.each(Object.entries(VALUES))('reads back the words that it gives for %s', (name, value) => {
  const [flag, text] = optionWords({ [name]: value }, 'run');
  expect([flag, parseOption(optionNamed(name), text, flag)]).toEqual([flagOf(name), value]);
});

it('gives a switch alone, a list item by item, and nothing that the command does not take', () => {
  const values = { paired: true, plots: false, count: ['a', 'b.c'], replicates: 2 };
  expect(optionWords(values, 'run').join(' ')).toBe('--replicates 2 --paired --count a --count b.c');
  expect(optionWords(values, 'classic').join(' ')).toBe('--replicates 2');
});

it.each([
  ['replicates', '0', 0, /must be a whole number of 1 or more/],
  ['paired', 'maybe', 'maybe', /must be true or false/],
  ['timeout', '-1', -1, /must be a number of seconds above 0/],
  ['precision', '0.01', 0.01, /must be a metric with a half-width/],
  ['shard', '3/2', { index: 3, count: 2 }, /with I from 1 to N/],
])('refuses a bad %s by one rule, as text and as a value', (name, text, value, rule) => {
  expect(() => parseOption(optionNamed(name), text, name)).toThrow(rule);
  expect(() => checkOptions({ [name]: value })).toThrow(rule);
});

it("gives a study only its own share of a plan's options", () => {
  expect(pickOptions({ ...VALUES, workers: 2 }, ['record', 'plan'], 'tune')).toEqual({
    maxSteps: 0,
    timeout: 0.5,
  });
});
