// With truths drawn from the ranges, fit's 95% intervals must hold them, and be about as narrow as the data allow.
import { Rng } from '@sims/core';
import { describe, expect, it } from 'vitest';
import { isRelease } from '../../scripts/tier.mjs';
import {
  calibrate,
  cycle,
  epidemic,
  exactCycle,
  exactPosterior,
  fitHere,
  intervalOf,
  level,
  outbreak,
  walk,
} from './fit-cases';

const TRUTHS = 100;
const FEWEST_HELD = 90;
const WIDEST = 2;

describe.runIf(isRelease)('over 100 truths', () => {
  it.each([
    ['an epidemic that often dies out', () => epidemic],
    ['a level with noise', () => level],
    ['a random walk', () => walk],
    ['predators and prey, counted with errors', () => cycle, 1024],
    ['the same where only the data have errors', () => exactCycle, 1024],
    ['the outbreak', outbreak],
  ])('holds the parameters of %s', async (title, modelOf, samples) => {
    const { params, far } = await calibrate(modelOf(), TRUTHS, samples);
    console.log(
      title,
      params.map(({ name, held, width }) => `${name} ${held}, ${width.toFixed(2)}`).join('; '),
    );
    expect(params.filter(({ held, width }) => held < FEWEST_HELD || width > WIDEST)).toEqual([]);
    expect(far).toBe(0);
  });
});

/** Each end of each interval is near that of the exact one. */
async function expectExact(model, data, start) {
  const { params } = await fitHere(model, data, 1, 1024);
  const sample = exactPosterior(model, data, start, new Rng('reference'));
  model.ranges.forEach(({ name }, axis) => {
    const { low, high } = intervalOf(sample, axis);
    expect(Math.abs(params[name].low - low), name).toBeLessThan(0.3 * (high - low));
    expect(Math.abs(params[name].high - high), name).toBeLessThan(0.3 * (high - low));
  });
}

it('finds the rate of an epidemic, though many runs die out', async () => {
  const ill = '1 1 1 1 1 1 1 2 1 2 1 3 2 5 4 19 12 9 48 21 30 17 43 14 6 9 1 2 0 1 1'.split(' ').map(Number);
  const { params, vague } = await fitHere(epidemic, [[...ill, ...new Array(9).fill(0)]], 1);
  // Plain rejection, with the nearest 100 of 100,000 runs, gives 1.07 to 1.37.
  expect(params.r.low).toBeGreaterThan(1);
  expect(params.r.low).toBeLessThan(1.15);
  expect(params.r.high).toBeGreaterThan(1.3);
  expect(params.r.high - params.r.low).toBeLessThan(WIDEST * 0.3);
  expect(vague).toEqual([]);
});

it('finds the size of the noise about a level', async () => {
  const truth = [4, 2];
  await expectExact(level, level.run(truth, new Rng('data')), truth);
});
