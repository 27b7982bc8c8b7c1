// How often an interval holds the true mean.
import { Rng } from '@sims/core';
import { describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { precisionRule } from '../src/statistics/stop-rule';
import { Tally } from '../src/statistics/tally';

const TRIALS = isRelease ? 2000 : 500;
const normal = (rng) => Math.sqrt(-2 * Math.log(1 - rng.float())) * Math.cos(2 * Math.PI * rng.float());

/** Each is a way to draw, and its true mean. */
const METRICS = {
  normal: [normal, 0],
  exponential: [(rng) => -Math.log(1 - rng.float()), 1],
  lognormal: [(rng) => Math.exp(normal(rng)), Math.exp(0.5)],
  coin: [(rng) => rng.chance(0.5), 0.5],
  'one in ten': [(rng) => Number(rng.chance(0.1)), 0.1],
  'one in a hundred': [(rng) => rng.chance(0.01), 0.01],
  'five or nothing': [(rng) => (rng.chance(0.1) ? 5 : 0), 0.5],
  'rare outlier': [(rng) => 0.1 * normal(rng) + (rng.chance(0.01) ? 10 : 0), 0.1],
  'rare cost': [(rng) => rng.float() + (rng.chance(0.01) ? 100 : 0), 1.5],
};

function simulate(name, isEnough, method) {
  const [[draw, truth], rng] = [METRICS[name], new Rng(name)];
  const tallies = Array.from({ length: TRIALS }, () => {
    const tally = new Tally(method);
    do tally.add(draw(rng));
    while (!isEnough(tally, tally.n));
    return tally;
  });
  const covers = (tally) => tally.estimate().low <= truth && truth <= tally.estimate().high;
  const shareOf = (holds) => tallies.filter(holds).length / TRIALS;
  return {
    covered: shareOf(covers),
    runs: tallies.reduce((sum, { n }) => sum + n, 0) / TRIALS,
  };
}
const fixed = (name, count) => simulate(name, (_, runs) => runs === count, {});
const precise = (name, halfWidth) =>
  simulate(name, precisionRule({ halfWidth }).isEnough, { precision: { halfWidth } });

describe('93% of intervals or more cover the truth', () => {
  it.each([
    ['lognormal', 30],
    ['one in a hundred', 30],
    ...releaseOnly(
      ...['normal', 'exponential', 'coin', 'one in ten', 'one in a hundred'].flatMap((name) =>
        [10, 30, 100, 1000].map((count) => [name, count]),
      ),
      ...[30, 100, 1000].flatMap((count) => ['lognormal', 'five or nothing'].map((name) => [name, count])),
      ...[300, 1000].map((count) => ['rare outlier', count]),
    ),
  ])('for %s, after %i runs', (name, count) => {
    expect(fixed(name, count).covered).toBeGreaterThanOrEqual(0.93);
  });

  it.each([
    ['rare cost', 1],
    ['coin', 0.15],
    ...releaseOnly(
      ['normal', 0.2],
      ['normal', 0.05],
      ['exponential', 0.2],
      ['exponential', 0.05],
      ['lognormal', 1],
      ['lognormal', 0.15],
      ['lognormal', 0.1],
      ['coin', 0.05],
      ['one in ten', 0.1],
      ['one in ten', 0.05],
      ['one in ten', 0.02],
      ['one in a hundred', 0.05],
      ['one in a hundred', 0.01],
      ['five or nothing', 0.5],
      ['five or nothing', 0.25],
      ['rare outlier', 0.5],
      ['rare outlier', 0.1],
      ['rare outlier', 0.05],
      ['rare cost', 0.1],
    ),
  ])('for %s, with a precision of %f', (name, halfWidth) => {
    expect(precise(name, halfWidth).covered).toBeGreaterThanOrEqual(0.93);
  });
});

it.each([
  ['coin', 0.1, 0.5],
  ...releaseOnly(['normal', 0.05, 1], ['coin', 0.05, 0.5], ['one in ten', 0.01, 0.3]),
])('takes at most 1.6 times the runs that %s needs for a precision of %f', (name, halfWidth, sd) => {
  const needed = ((1.96 * sd) / halfWidth) ** 2;
  expect(precise(name, halfWidth).runs / needed).toBeLessThanOrEqual(1.6);
});

it.each([
  [10, 0.1, 0],
  [30, 0.05, 0.02],
  [100, 0.3, 0.1],
  [100, 0.01, 0],
])(
  'covers a paired difference of shares, with %i pairs that gain with chance %f and lose with %f',
  (pairs, gain, loss) => {
    const rng = new Rng(pairs);
    const covers = () => {
      const tally = new Tally({});
      for (const draw of Array.from({ length: pairs }, () => rng.float()))
        tally.addDifference(draw < gain, draw > 1 - loss);
      return tally.estimate().low <= gain - loss && gain - loss <= tally.estimate().high;
    };
    expect(Array.from({ length: TRIALS }).filter(covers).length / TRIALS).toBeGreaterThanOrEqual(0.93);
  },
);
