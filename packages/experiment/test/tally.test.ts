import { Rng } from '@sims/core';
import { expect, it } from 'vitest';
import { binsOf } from '../src/statistics/histogram';
import { Tally } from '../src/statistics/tally';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const estimate = (values, method = {}) => {
  const tally = new Tally(method);
  for (const value of values) tally.add(value);
  return tally.estimate();
};

// The 97.5th percentiles of Student's t, as any table gives them.
it.each([
  [1, 12.706],
  [2, 4.303],
  [5, 2.571],
  [10, 2.228],
  [30, 2.042],
  [120, 1.98],
])('uses t with %i degrees of freedom', (freedom, t) => {
  const { n, mean, sd, high } = estimate(times(freedom + 1, (index) => 10 + index));
  expect(((high - mean) * Math.sqrt(n)) / sd).toBeCloseTo(t, 3);
});

// The score intervals of Newcombe's four examples (Statistics in Medicine, 1998).
it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  // For one success, the near end is the Poisson bound of the next test.
  [1, 29, 0.0018, 0.1718],
])("gives Wilson's interval for %i of %i", (successes, n, low, high) => {
  expect(estimate(times(n, (index) => index < successes))).toMatchObject({
    mean: successes / n,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

it('reaches down to the chance at which one success in 29 is still likely enough, for booleans and for 0 and 1', () => {
  for (const kind of [Boolean, Number])
    expect(estimate(times(29, (index) => kind(index === 0))).low).toBeCloseTo(1 - 0.95 ** (1 / 29), 5);
});

it.each([
  [0, 0, 50],
  [4, 0, 50],
  [40, 0, 50],
  [0, 3, 20],
  [12, 5, 60],
])(
  "ends Tango's interval where the score test rejects, for %i gains and %i losses in %i pairs",
  (gains, losses, n) => {
    const tally = new Tally({});
    times(n, (index) => tally.addDifference(index < gains, index >= n - losses));
    // The likeliest chance of a loss is found by trying them all, and not by the formula.
    const scoreAt = (difference) => {
      const term = (count, chance) => (chance < 0 ? -Infinity : count && count * Math.log(chance));
      const likelihood = (loss) =>
        term(gains, loss + difference) +
        term(losses, loss) +
        term(n - gains - losses, 1 - 2 * loss - difference);
      const loss = times(50_000, (step) => Math.max(0, -difference) + step / 1e5).reduce((best, other) =>
        likelihood(other) > likelihood(best) ? other : best,
      );
      return (gains - losses - n * difference) / Math.sqrt(n * (2 * loss + difference * (1 - difference)));
    };
    const { low, high } = tally.estimate();
    expect([scoreAt(low), scoreAt(high)]).toEqual([expect.closeTo(1.96, 2), expect.closeTo(-1.96, 2)]);
  },
);

it.each([
  ['numbers', 6, 8, (rng) => times(12, () => rng.float()).reduce((sum, value) => sum + value)],
  ['booleans', 0.3, 100, (rng) => rng.chance(0.3)],
])('covers the true mean of %s 95% of the time', (_, truth, n, draw) => {
  const rng = new Rng(1);
  const covered = times(4000, () => estimate(times(n, () => draw(rng)))).filter(
    ({ low, high }) => low <= truth && truth <= high,
  );
  expect(Math.abs(covered.length / 4000 - 0.95)).toBeLessThan(0.02);
});

it('keeps the spread of values near 10^9', () => {
  expect(estimate([4, 7, 13, 16].map((value) => 1e9 + value / 8))).toMatchObject({
    mean: 1e9 + 1.25,
    sd: expect.closeTo(Math.sqrt(30) / 8, 12),
  });
});

it('gives no interval to a declared number that has not varied, unless its runs drew no dice', () => {
  const tally = new Tally({ metrics: ['count'] });
  times(3, () => tally.add(1));
  expect(tally.estimate()).toEqual({ n: 3, mean: 1, sd: 0 });
  tally.ruleOutChance();
  expect(tally.estimate()).toMatchObject({ low: 1, high: 1 });
});

it.each([
  [[0, 0, 0, 0, 0, 0, 0, 0, 2, 5], true],
  [[0, 3], true],
  [[0, 0, 0, 0, 0, 0, 0, 0, 0.5, 5], true],
  [[0.5, 3], false],
  [[-1, 0, 0, 0, 0, 0, 0, 1, 2, 5], false],
])('ends the interval of %j at zero: %s', (values, isAtZero) => {
  expect(Math.sign(estimate(values).low)).toBe(isAtZero ? 0 : -1);
});

it('leaves out what is undefined', () => {
  expect([estimate([]), estimate([2.5])]).toEqual([{ n: 0 }, { n: 1, mean: 2.5 }]);
});

it('counts every value into a bin that holds it', () => {
  const values = times(300, (index) => 1e9 + index / 7);
  const [whole, real, constant] = [times(300, (index) => index % 3), values, times(300, () => 1)].map(binsOf);
  expect([whole.map(({ from, count }) => [from, count]), constant]).toEqual([
    [
      [-0.5, 100],
      [0.5, 100],
      [1.5, 100],
    ],
    [{ from: 0.5, to: 1.5, count: 300 }],
  ]);
  for (const { from, to, count } of real)
    expect(values.filter((value) => value >= from && value < to)).toHaveLength(count);
  expect(real.reduce((sum, { count }) => sum + count, 0)).toBe(300);
  expect(binsOf([])).toEqual([]);
});
