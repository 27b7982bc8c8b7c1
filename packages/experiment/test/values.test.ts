import { param, SimsError } from '@sims/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { parseValues, parseValuesOf } from '../src/plan-file/parse-values';

it.each([
  ['a, b ,../c.mjs', ['a', 'b', '../c.mjs']],
  ['0.30,TRUE,1e3,-0,0x1', [0.3, true, 1000, 0, '0x1']],
  ['5.,+.5,1e0003,007', [5, 0.5, 1000, 7]],
  [`"Smith, Jo", '007',"true","a\\tb",O'Neil`, ['Smith, Jo', '007', 'true', 'a\tb', "O'Neil"]],
  ['100,200', [100, 200]],
  ['100, 200, 1, 000', [100, 200, 1, 0]],
  ['"1,250, 2", 500', ['1,250, 2', 500]],
  ['-1..2', [-1, 0, 1, 2]],
  ['0.2..0.3:0.025', [0.2, 0.225, 0.25, 0.275, 0.3]],
  ['0.1..0.3:.1,5', [0.1, 0.2, 0.3, 5]],
  ['0..10:4', [0, 4, 8]],
  ['1e-3..3e-3:1e-3', [0.001, 0.002, 0.003]],
  ['log:1e-4..1:5', [0.0001, 0.001, 0.01, 0.1, 1]],
  ['0, LOG: 1e-17..1e-15:3', [0, 1e-17, 1e-16, 1e-15]],
  ['log:1..16:5', [1, 2, 4, 8, 16]],
  ['int:log:1..100:5', [1, 3, 10, 32, 100]],
  ['int:1..3', [1, 2, 3]],
  ['log:file,int:4', ['log:file', 'int:4']],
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
  ['1,000', /no thousands separator: write "1,000" as 1000/],
  ['10..20,000', /thousands separator/],
  ['1,250, 2,500', /Is "1,250" one value\? Write 1250 without the comma/],
  ['500, 1,250', /Write 1250/],
  ['5, 10..1,250', /Write 1250/],
  ['0,5, 1,5', /Write 0.5/],
  ['1,', /empty value/],
  ['1,,2', /empty value/],
  ['1e-50..1e-49', /needs a step/],
  ['log:0..1:5', /LOW above 0/],
  ['log:9..1:5', /below HIGH/],
  ['log:1..9', /needs a number of points/],
  ['log:1..9:0.5', /whole number of points/],
  ['log:1..9:1', /from 2/],
  ['log:int:1..3:9', /same whole number/],
  ['int:0..1:0.5', /only whole numbers/],
])('refuses %s', (text, message) => {
  expect(() => parseValues(text)).toThrow(message);
});

it.each([
  [param.text(''), '007,1.50,true,null,1,000', ['007', '1.50', 'true', 'null', '1', '000']],
  [param.choice('', ['1', '2']), '1,2', ['1', '2']],
  [param.nullable(param.integer('')), 'null,1e3,1.000', ['null', 1000, '1.000']],
  [param.integer(''), 'log:10..1000:4', [10, 46, 215, 1000]],
  [param.text(''), 'log:1..9:3', ['log:1..9:3']],
  [param.integer(''), '1,2, 3', [1, 2, 3]],
  [
    undefined,
    '[1,250], [2,500]',
    [
      [1, 250],
      [2, 500],
    ],
  ],
  [undefined, 'null,1.000', [null, 1]],
])('reads values by their spec (%#)', (spec, text, values) => {
  expect(parseValuesOf(spec, text)).toEqual(values);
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
  expect(
    fc.check(fc.property(text, holds), { seed: 1, numRuns: isRelease ? 5000 : 500 }).counterexample,
  ).toBeNull();
});

it('reads lists and tables, unless the parameter is text', () => {
  const text = `[0,2], [[1], "],"],{a: [O'Neil], b: 1},3`;
  expect(parseValuesOf(undefined, text)).toEqual([[0, 2], [[1], '],'], { a: ["O'Neil"], b: 1 }, 3]);
  expect(parseValuesOf(param.list('', param.text('')), '[007],[]')).toEqual([['007'], []]);
  expect([parseValuesOf(param.text(''), '[a,b]'), parseValues('[a,b]')]).toEqual([
    ['[a', 'b]'],
    ['[a', 'b]'],
  ]);
  expect(() => parseValuesOf(undefined, '[1],[2,3')).toThrow(/never closed/);
});
