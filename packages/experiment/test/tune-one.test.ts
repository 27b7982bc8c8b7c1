// One parameter and one target.
import { tune } from '@sims/experiment';
import { afterAll, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { narrowRange } from '../src/tune/narrow-range';
import { coins, moduleOf, removeScratch } from './sweeps';

afterAll(removeScratch);

const ask = (study, onMeasured) =>
  tune(
    { model: 'coin', params: { bias: { low: 0, high: 1 } }, seed: 1, ...study },
    { catalog: coins('old'), workers: 1, onMeasured },
  );
const wholeUpTo = (high) => ({ k: { low: 1, high, whole: true } });

it.runIf(isRelease)('finds a value through noise, and checks it on fresh seeds', async () => {
  const searched = [];
  const answer = await ask({ targets: { heads: 0.37 } }, (found) => searched.push(found));
  expect(answer).toMatchObject({ reached: true, value: expect.closeTo(0.37, 1.7) });
  expect(answer.mean).not.toBe(searched.find(({ value }) => value === answer.value).mean);
});

it.runIf(isRelease)('works on a falling metric, with whole values', async () => {
  const model = moduleOf(({ k }, rng) => ({ y: 100 - 3 * k + 10 * rng.float() }));
  expect(await ask({ model, params: wholeUpTo(30), targets: { y: 54 } })).toMatchObject({
    reached: true,
    value: 17,
  });
});

it.runIf(isRelease)('finds a target that the metric crosses only between the bounds', async () => {
  const model = moduleOf(({ bias }) => ({ y: 4 * bias * (1 - bias) }));
  expect(await ask({ model, targets: { y: 0.64 } })).toMatchObject({
    reached: true,
    value: expect.closeTo(0.2, 2),
  });
});

it.runIf(isRelease)('gives the nearest value when the target is out of reach', async () => {
  const params = { bias: { low: 0, high: 0.4 } };
  expect(await ask({ params, targets: { heads: 0.9 }, tolerance: 0.05 })).toMatchObject({
    reached: false,
    value: 0.4,
  });
});

it('does not take every small number for a small target', async () => {
  const model = moduleOf(({ k }) => ({ y: k }));
  const answer = await ask({ model, params: { k: { low: 1e-17, high: 1e-16 } }, targets: { y: 6e-17 } });
  expect([answer.reached, answer.value / 6e-17]).toEqual([true, expect.closeTo(1, 1)]);
});

it('tries every whole value of a narrow bracket', async () => {
  const measureAt = (value) => ({ value, mean: [0, 0, 9, 10][value] });
  const range = { low: 1, high: 3, whole: true, target: 9, nearness: 0.1 };
  expect((await narrowRange(measureAt, range)).nearest.value).toBe(2);
});

it('narrows a logarithmic range on that scale', async () => {
  const measureAt = (value) => ({ value, mean: Math.log10(value) });
  const range = { low: 1e-40, high: 1, log: true, target: -33.5, nearness: 0.001 };
  expect((await narrowRange(measureAt, range)).nearest.mean).toBeCloseTo(-33.5, 2);
});

it('says between which values a metric steps over the target', async () => {
  const model = moduleOf(({ k }) => ({ y: 10 * k }));
  expect(await ask({ model, params: wholeUpTo(9), targets: { y: 44 } })).toMatchObject({
    reached: false,
    bracket: [
      { value: 4, mean: 40 },
      { value: 5, mean: 50 },
    ],
  });
});

it.runIf(isRelease)('searches again when its check misses by chance', async () => {
  const searched = [];
  const model = moduleOf(({ k }, rng) => ({ y: 10 * k + rng.between(-20, 20) }));
  const study = { model, params: wholeUpTo(9), targets: { y: 43.6 }, tolerance: 4, seed: 4 };
  const answer = await ask(study, ({ value }) => searched.push(value));
  expect([answer.reached, searched.filter((value) => value === 1).length]).toEqual([true, 2]);
});

it.runIf(isRelease)('is not misled by a rare run that its first search has missed', async () => {
  const model = moduleOf(({ bias }, rng) => ({
    y: 4 * bias + 0.1 * rng.float() + (rng.chance(0.01) ? 100 : 0),
  }));
  for (const seed of [1, 2, 3]) {
    const { reached, value } = await ask({ model, targets: { y: 3.05 }, tolerance: 0.5, seed });
    expect([reached, Math.abs(4 * value - 2) < 0.5]).toEqual([true, true]);
  }
});

it.runIf(isRelease)('names the seed of a run that fails', async () => {
  await expect(ask({ model: moduleOf(() => ({ y: NaN })), targets: { y: 1 } })).rejects.toThrow(
    /failed at bias 0, seed "\w+": Its metric y is NaN/,
  );
});
