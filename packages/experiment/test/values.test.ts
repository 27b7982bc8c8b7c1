import { SimsError } from '@sims/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseValues } from '../src/plan/values';

it.each([
  ['a, b ,../c.mjs', ['a', 'b', '../c.mjs']],
  ['0.30,TRUE,1e3,-0,0x1', [0.3, true, 1000, 0, '0x1']],
  ['-1..2', [-1, 0, 1, 2]],
  ['0.2..0.3:0.025', [0.2, 0.225, 0.25, 0.275, 0.3]],
  ['0.1..0.3:.1,5', [0.1, 0.2, 0.3, 5]],
  ['0..10:4', [0, 4, 8]],
  ['1e-3..3e-3:1e-3', [0.001, 0.002, 0.003]],
])('reads %s', (text, values) => {
  expect(parseValues(text)).toEqual(values);
});

it.each([
  ['1..5:0', /must be above 0/],
  ['5..1', /backward/],
  ['0.1..0.5', /needs a step/],
  ['1...5', /needs a step|no range/],
  ['1..x', /no range/],
  ['0..1:1e-9', /limit of 100,000/],
  ['1,,2', /empty value/],
])('refuses %s', (text, message) => {
  expect(() => parseValues(text)).toThrow(message);
});

it('gives values or a typed error for any text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'019.,:e-+ a', '..') });
  const holds = (given) => {
    try {
      return parseValues(given).every((value) => typeof value !== 'number' || Number.isFinite(value));
    } catch (error) {
      return error instanceof SimsError;
    }
  };
  expect(fc.check(fc.property(text, holds), { seed: 1, numRuns: 5000 }).counterexample).toBeNull();
});
