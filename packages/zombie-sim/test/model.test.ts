import { checkModel, transcript } from '@sims/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scene, zombie } from '@sims/zombie-sim';
import { summary, textMap } from '@sims/zombie-sim/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { seeds, STILL, watch } from './watch';

it.each([{}, { consumeItems: true, width: 12, height: 9 }])('keeps the contract with %j', (params) => {
  expect(() => checkModel(zombie, { params, seeds: isRelease ? [1, 2, 3] : [1] })).not.toThrow();
});

it.each([
  ['default', {}],
  [
    'harsh',
    {
      humans: 14,
      zombies: 4,
      width: 12,
      height: 8,
      food: 3,
      water: 2,
      medkits: 1,
      consumeItems: true,
      startHealth: 30,
      stepCost: 2,
      lifespan: 62,
      biteChance: 0.6,
    },
  ],
])('repeats the golden %s run', async (name, params) => {
  await expect(transcript(zombie, { seed: 'golden', params })).toMatchFileSnapshot(`golden/${name}.txt`);
});

it('balances both populations against the six causes, and tells of each', () => {
  const chance = fc.constantFrom(0, 0.3, 0.8, 1);
  const params = fc.record({
    humans: fc.nat(60),
    zombies: fc.nat(30),
    width: fc.integer({ min: 1, max: 25 }),
    height: fc.integer({ min: 1, max: 25 }),
    startHealth: fc.integer({ min: 1, max: 100 }),
    stepCost: fc.nat(10),
    lifespan: fc.nat(90),
    theft: fc.nat(80),
    biteChance: chance,
    selfishChance: chance,
    consumeItems: fc.boolean(),
  });
  const property = fc.property(params, fc.nat(), (values, seed) => {
    const { metrics: m, views, view, ofType } = watch(values, seed);
    expect(m.finalHumans).toBe(m.initialHumans - m.turned - m.diedOfExhaustion - m.diedOfAge - m.diedOfTheft);
    expect(m.finalZombies).toBe(m.initialZombies + m.turned - m.slain - m.diedOfBites);
    expect(new Set([...view.humans.id, ...view.zombies.id]).size).toBe(m.finalHumans + m.finalZombies);
    expect(
      views.slice(0, -1).reduce((sum, { humans, zombies }) => sum + humans.count + zombies.count, 0),
    ).toBe(m.agentSteps);
    expect(['turned', 'humanDied', 'zombieDied'].map((type) => ofType(type).length)).toEqual([
      m.turned,
      m.diedOfExhaustion + m.diedOfAge + m.diedOfTheft,
      m.slain + m.diedOfBites,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: isRelease ? 200 : 30 });
});

// Means of 300,000 runs of bench/baselines/zombie.c.
it.each([
  [30, 5, 11.59, 14.51],
  [10, 1, 6.78, 1.65],
  [50, 1, 30.59, 6.56],
  [10, 10, 2.98, 14.03],
  [50, 10, 8.02, 33.36],
])('ends %i humans and %i zombies as %d and %d on average', (humans, zombies, finalHumans, finalZombies) => {
  const runs = seeds(isRelease ? 4000 : 200).map((seed) =>
    zombie.create({ seed, params: { humans, zombies } }).play().metrics(),
  );
  for (const [name, known] of Object.entries({ finalHumans, finalZombies })) {
    const mean = runs.reduce((sum, run) => sum + run[name], 0) / runs.length;
    const error = Math.sqrt(runs.reduce((sum, run) => sum + (run[name] - mean) ** 2, 0)) / runs.length;
    expect(Math.abs(mean - known)).toBeLessThan(3.5 * error);
  }
});

it.each([
  [{ minAge: 61 }, /minAge \(61\) must not be above maxAge \(60\)/],
  [{ humans: 159_996 }, /160,001 agents on a 40 × 40 map.*width and height of 41 would do/],
  [{ water: 100, width: 1, height: 1 }, /water is too high: it makes 115 items/],
  [{ humans: 1e7, zombies: 1, width: 30_000 }, /10,000,001 agents, and the limit is 10,000,000/],
  [{ width: 30_001 }, /from 1 to 30,000/],
  [{ timesteps: 1_000_001 }, /from 0 to 1,000,000/],
  [{ medkitGain: 1e12, timesteps: 1e6 }, /could pass 2\^53/],
])('refuses %j', (params, message) => {
  expect(() => zombie.create({ seed: 1, params })).toThrow(message);
});

it('allows all of the limits at once', () => {
  const limits = {
    humans: 1e7,
    zombies: 0,
    food: 0,
    water: 0,
    medkits: 1e7,
    width: 30_000,
    height: 30_000,
    timesteps: 1e6,
  };
  expect(zombie.params.resolve(limits)).toMatchObject(limits);
});

describe('what the user sees', () => {
  const { view, metrics } = watch({});

  it('has five layers that differ in colour, shape and size', () => {
    const { layers, title, subtitle } = scene(view, 7);
    for (const look of ['color', 'shape', 'size'])
      expect(new Set(layers.map((layer) => layer[look])).size).toBe(5);
    expect([title, subtitle]).toEqual([
      `Timestep 30: ${metrics.finalHumans} humans and ${metrics.finalZombies} zombies`,
      'seed 7',
    ]);
  });

  it('puts each mark on its cell, north at the top', () => {
    const small = watch({ ...STILL, humans: 1, width: 5, height: 4, timesteps: 0 }, 3).view;
    const lines = textMap(small, { columns: 20 });
    expect(lines[4 - small.humans.y[0]][1 + 2 * small.humans.x[0]]).toBe('H');
    expect(textMap(watch({ ...STILL, humans: 2, zombies: 2, timesteps: 0 }).view, { columns: 20 })[1]).toBe(
      '│! │',
    );
  });

  it.each([
    [79, 15],
    [40, 10],
    [200, 60],
  ])('fits the map into %i columns and %i rows', (columns, rows) => {
    const lines = textMap(view, { columns, rows });
    expect(lines.length <= rows && lines.every((line) => line.length <= columns)).toBe(true);
  });

  it('closes with every cause', () => {
    expect(summary(zombie.create({ seed: 7 }).play()).join('\n')).toMatch(
      /turned[^]*exhaustion[^]*age[^]*theft[^]*slain[^]*bites/,
    );
  });
});
