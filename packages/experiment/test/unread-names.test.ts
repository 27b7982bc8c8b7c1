// A parameter that a function never reads is a mistake.
import { resumeSweep, sensitivity } from '@sims/experiment';
import { existsSync } from 'node:fs';
import { inspect } from 'node:util';
import { afterAll, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { watchReads } from '../src/run/watch-reads';
import { moduleOf, newPath, removeScratch, sweep } from './sweeps';

afterAll(removeScratch);

const DICE = '({ dice = 2 }, rng) => ({ x: dice * rng.float() })';

it.each([
  [DICE, { vary: { dise: [1, 4] } }],
  ['(given) => ({ x: { dice: 2, ...given }.dice })', { set: { dise: 4 } }],
  ...releaseOnly(['({ net }) => ({ x: net.dice ?? 2 })', { set: { net: {} }, vary: { 'net.dise': [1, 4] } }]),
])('refuses a misspelt name for %s, before it writes anything', async (source, plan) => {
  const folder = newPath();
  await expect(sweep({ model: moduleOf(source), ...plan }, {}, folder)).rejects.toThrow(
    /never reads "(net\.)?dise"\. Did you mean (net\.)?dice\?/,
  );
  expect(existsSync(folder)).toBe(false);
});

it('refuses any other name that no run has read, and keeps the runs', async () => {
  const folder = newPath();
  const plan = { model: moduleOf(DICE), vary: { rng: [1, 4] }, set: { dice: 1, q: 1 } };
  await expect(sweep(plan, {}, folder)).rejects.toThrow(/No run of the function read "rng" or "q"/);
  expect((await resumeSweep(folder, { workers: 1 })).points).toHaveLength(2);
});

it.runIf(isRelease)('refuses a range that no run of a study has read', async () => {
  const params = { dice: { low: 1, high: 4 }, q: { low: 0, high: 1 } };
  const study = { model: moduleOf(DICE), params, metric: ['x'], seed: 1 };
  await expect(sensitivity(study, { workers: 1 })).rejects.toThrow(/No run of the function read "q"/);
});

it('takes names that are read rarely, in parts, or only by an expression, and tells of a set one that was not needed', async () => {
  const model = moduleOf(`(p, rng) => ({
    x: rng.chance(0.002) ? p['bonus' + 1] : p.net.depth + (p.mode === 'b' ? p.spare : 0),
  })`);
  const plan = {
    model,
    vary: { bonus1: [1, 2], 'net.depth': [3], price: [5] },
    set: { mode: 'a', spare: 1 },
    metric: ['y=x * price'],
    replicates: 2000,
  };
  const warnings = [];
  const { errors } = await sweep(plan, { onWarning: (message) => warnings.push(message) });
  expect([errors, warnings]).toEqual([0, ['No run of the function read "spare".']]);
});

it('leaves watched parameters as plain to use as any', () => {
  const params = { a: 1, net: { depth: 2, width: 3 } };
  const unread = new Set(['a', 'net', 'net.depth']);
  watchReads(params, unread);
  expect(unread.size).toBe(3);
  params.a = 5;
  expect([params.net.width, [...unread]]).toEqual([3, ['a', 'net.depth']]);
  const plain = { a: 5, net: { depth: 2, width: 3 } };
  expect([structuredClone(params), inspect(params), unread.size]).toEqual([plain, inspect(plain), 0]);
});
