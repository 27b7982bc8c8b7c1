import { SimsError } from '@sims/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { compileMetric } from '../src/expression/compile-metric';

const VALUES = {
  a: 6,
  b: 4,
  zero: 0,
  won: true,
  word: 'tie',
  empty: '',
  'net.giant-rat.depth': 3,
  android: 1,
  yield: 2,
  protected: 3,
  new: 5,
  null: 7,
  in: 11,
  mean: 13,
  größe: 17,
};
const problemWith = (name) => (Object.hasOwn(VALUES, name) ? undefined : `No ${name}.`);
const valueOf = (text) =>
  compileMetric('m', text, { problemWith, hasSteps: false }).formula({ read: (name) => VALUES[name] });

it.each([
  ['a - b - 1 + 2 * 3', 7],
  ['a / b', 1.5],
  ['yield ^ 2 + protected + new + null + in + mean + größe + 1e1', 70],
  ['not (a - b > 2)', true],
  ['(not zero) * b', 4],
  ['not zero and not won ? 1 : 2', 2],
  ['2 * b ^ 2 ** 0.5 ^ 0', 32],
  ['-(b ^ 2) + a % b', -14],
  ['zero == 0', true],
  ['won == 1 and not (a < b) or zero', true],
  ['a && b', true],
  ['won + won + android', 3],
  ['word == "tie" ? "a and b" : 0', 'a and b'],
  ["word != 'tie'", false],
  ['max(a, b, 9) + sqrt(b) + abs(-1) + floor(1.5)', 13],
  ['net["giant-rat"].depth', 3],
  ['zero == 0 ? 0 : a / zero', 0],
])('%s is %s', (text, value) => {
  expect(valueOf(text)).toBe(value);
});

it.each([
  'a / zero',
  'zero / zero',
  'a % zero',
  'a / zero > 1',
  '1 / (a / zero)',
  'log(zero)',
  'empty + 1',
  'word * 2',
  'word < 2',
  'a / zero > 1 || won',
])('%s is an empty cell', (text) => {
  expect(valueOf(text)).toBeUndefined();
});

it.each([
  ['a + c', 5, 'No c'],
  ['a ^ 2 ^ c', 9, 'No c'],
  ['a +', 4, 'ends too soon'],
  ['', 1, 'ends too soon'],
  ['(a + b', 7, 'ends too soon'],
  ['a b', 3, 'not expected'],
  ['a // b', 3, 'not expected'],
  ['010', 1, 'not expected'],
  ['a = 0', 2, 'Write =='],
  ['a > 0,5', 6, 'decimal separator'],
  ['1 < a < 3', 1, 'Join two comparisons'],
  ['not a == b', 1, 'parentheses'],
  ['not a - b > 2', 1, 'parentheses'],
  ['won and not (a) * b', 9, 'parentheses'],
  ['a + !b != 2', 5, 'parentheses'],
  ['max(a)', 1, 'write peak'],
  ['1 + min(a)', 5, 'write lowest'],
  ['peak(a, b)', 1, 'takes one value'],
  ['at(a)', 1, 'a value and a step'],
  ['at(a, 2.5)', 1, 'whole number'],
  ['at(a, -1)', 1, 'whole number'],
  ['peek(a)', 1, 'Did you mean peak'],
  ['peak(a)', 1, 'plain function has no steps'],
  ['-a ^ 2', 4, 'needs parentheses'],
  ['a & b', 1, 'no operator &'],
  ['typeof a', 8, 'not expected'],
  ['sqr(a)', 1, 'Did you mean sqrt'],
  ['abs(a, b)', 1, 'takes one value'],
  ['process.exit(1)', 1, 'no function process.exit'],
  ['constructor(a)', 1, 'no function constructor'],
  ['(() => 1)()', 1, 'only names'],
  ['`${a}`', 1, 'only names'],
  ['a[b]', 3, 'only names'],
])('refuses %j at character %i', (text, place, problem) => {
  expect(() => valueOf(text)).toThrow(new RegExp(`metric m, at character ${place} of .*${problem}`));
});

it('reads the expressions of a stored sweep as it did when that began', () => {
  const stored = (text) => compileMetric('m', text).formula({ read: (name) => VALUES[name] });
  expect([stored('max(a)'), stored('!zero * b')]).toEqual([6, 4]);
});

it('gives a cell or a typed error for any text', () => {
  const word = fc.constantFrom(
    ...Object.keys(VALUES),
    ...'+ - * / ^ ( ) ? : , . == < && ! not 0 1.5 "x" min [ ] = ;'.split(' '),
  );
  const anyText = fc.oneof(
    fc.string(),
    fc.array(word, { maxLength: 7 }).map((words) => words.join(' ')),
  );
  const property = fc.property(anyText, (text) => {
    let value;
    try {
      value = valueOf(text);
    } catch (error) {
      return error instanceof SimsError;
    }
    return typeof value === 'number' ? Number.isFinite(value) : typeof value !== 'object';
  });
  fc.assert(property, { seed: 1, numRuns: isRelease ? 5000 : 500 });
});
