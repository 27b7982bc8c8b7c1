import { expect, it } from 'vitest';
import { resolveRanges, Space } from '../src/study/space';

const spaceOf = (range) => new Space(resolveRanges({ k: range }, undefined));

it.each([
  [{ low: 0, high: 3 }, 1.5],
  [{ low: 1e-4, high: 1, log: true }, 0.01],
  [{ low: 1e-17, high: 1e-16 }, 5.5e-17],
  [{ low: 1e-300, high: 1e300, log: true }, 1],
  [{ low: 1, high: 9, whole: true }, 5],
  [{ low: 1, high: 1000, whole: true, log: true }, 31],
])('has the ends of %j, and %d in the middle', (range, middle) => {
  const space = spaceOf(range);
  const rounded = [0, 0.5, 1].map((share) => space.roundValuesAt([share], 1e-6)[0]);
  expect(rounded).toEqual([range.low, middle, range.high]);
  expect(space.valuesAt(space.placeOf([middle]))[0] / middle).toBeCloseTo(1, 9);
});

it('fills a whole logarithmic range with a cell for each value', () => {
  const space = spaceOf({ low: 1, high: 99, whole: true, log: true });
  const cells = Array.from({ length: 99 }, (_, index) => space.cellAt(0, space.placeOf([index + 1])[0]));
  const total = (some) => some.reduce((sum, cell) => sum + cell);
  expect([total(cells.slice(0, 9)), total(cells)]).toEqual([expect.closeTo(0.5, 9), expect.closeTo(1, 9)]);
});

it.each([
  [{ low: 0, high: 1, log: true }, /LOW must be above 0/],
  [{ low: 0.5, high: 3, whole: true }, /whole number, not 0.5/],
])('refuses %j', (range, message) => {
  expect(() => spaceOf(range)).toThrow(message);
});
