import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { Rng } from '../src';
import { failure } from './dice-race';

const DRAWS = isRelease ? 100_000 : 10_000;
/** Of Kolmogorov's statistic, the 99.9th percentile. It is on the safe side for whole numbers. */
const MOST_DISTANCE = 1.95 / Math.sqrt(DRAWS);

function sample(draw) {
  const rng = new Rng('fit');
  return Float64Array.from({ length: DRAWS }, () => draw(rng)).sort();
}

/** The greatest gap between the share of the draws up to a value, and the share that there should be. */
function distance(sorted, shareUpTo) {
  const gapAt = (value, index) =>
    value === sorted[index + 1] ? 0 : Math.abs((index + 1) / DRAWS - shareUpTo(value));
  return sorted.reduce((most, value, index) => Math.max(most, gapAt(value, index)), 0);
}

/** The shares up to each whole number near `middle`, from the ratio of each one's chance to that of the one before. */
function sharesOf(middle, most, ratioAt) {
  const reach = Math.ceil(10 * Math.sqrt(middle) + 20);
  const first = Math.max(0, Math.floor(middle) - reach);
  const sums = [1];
  let chance = 1;
  for (let count = first + 1; count <= Math.min(most, middle + reach); count++) {
    chance *= ratioAt(count);
    sums.push(sums.at(-1) + chance);
  }
  return (count) => sums[count - first] / sums.at(-1);
}

/** By its series. */
function normalShare(z) {
  let sum = 0;
  let term = z;
  for (let odd = 3; sum + term !== sum; odd += 2) {
    sum += term;
    term *= (z * z) / odd;
  }
  return 0.5 + (sum * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

it('draws the bell curve', () => {
  const draws = sample((rng) => rng.normal(10, 3));
  expect(distance(draws, (value) => normalShare((value - 10) / 3))).toBeLessThan(MOST_DISTANCE);
  expect(distance(draws, (value) => normalShare((value - 10) / 3.4))).toBeGreaterThan(MOST_DISTANCE);
});

it('draws waits, to the last digits of a logarithm', () => {
  const draws = sample((rng) => rng.exponential(4));
  expect(distance(draws, (value) => 1 - Math.exp(-4 * value))).toBeLessThan(MOST_DISTANCE);
  const exact = sample((rng) => -Math.log(1 - rng.float()) / 4);
  expect(draws.every((value, index) => Math.abs(value / exact[index] - 1) < 2e-15)).toBe(true);
});

it.each([0.05, 3, 11.9, 12, 40.5, 1000, 1e9])('draws poisson(%d)', (mean) => {
  const shareUpTo = sharesOf(mean, Infinity, (count) => mean / count);
  const draws = sample((rng) => rng.poisson(mean));
  expect(distance(draws, shareUpTo)).toBeLessThan(MOST_DISTANCE);
});

it.each([
  [1, 0.3],
  [10, 0.5],
  [24, 0.5],
  [30, 0.9],
  [100, 0.25],
  [1000, 0.7],
  [1e9, 0.01],
  [9e15, 3e-16],
])('draws binomial(%d, %d)', (n, p) => {
  const shareUpTo = sharesOf(n * p, n, (count) => (((n - count + 1) / count) * p) / (1 - p));
  const draws = sample((rng) => rng.binomial(n, p));
  expect(distance(draws, shareUpTo)).toBeLessThan(MOST_DISTANCE);
});

it('is certain at the ends of each range', () => {
  const rng = new Rng(1);
  expect([rng.normal(2, 0), rng.exponential(0), rng.exponential(Infinity)]).toEqual([2, Infinity, 0]);
  expect([rng.poisson(0), rng.binomial(0, 0.5), rng.binomial(9, 0), rng.binomial(9, 1)]).toEqual([
    0, 0, 0, 9,
  ]);
});

it('keeps its results for good', () => {
  const rng = new Rng('promise');
  const counts = [rng.poisson(3), rng.poisson(5000), rng.binomial(20, 0.3), rng.binomial(1e6, 0.6)];
  expect([...counts, rng.normal(), rng.exponential()]).toMatchInlineSnapshot(`
    [
      2,
      4832,
      11,
      600212,
      0.6616446678206511,
      0.9739237908260433,
    ]
  `);
});

it.each([
  (rng) => rng.normal(NaN),
  (rng) => rng.normal(0, -1),
  (rng) => rng.normal(0, Infinity),
  (rng) => rng.normal('1', 1),
  (rng) => rng.exponential(-1),
  (rng) => rng.exponential(NaN),
  (rng) => rng.poisson(),
  (rng) => rng.poisson(-0.5),
  (rng) => rng.poisson(Infinity),
  (rng) => rng.binomial(2.5, 0.5),
  (rng) => rng.binomial(-1, 0.5),
  (rng) => rng.binomial(5, 1.1),
  (rng) => rng.binomial(5, NaN),
])('refuses %s', (draw) => {
  expect(() => draw(new Rng(1))).toThrow(failure('INVALID_ARGUMENT'));
});
