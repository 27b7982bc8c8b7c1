// The runs of two programs are never mixed, and a model that does not repeat is told so.
import { extendSweep, mergeShards, resumeStudy, resumeSweep, sensitivity } from '@sims/experiment';
import { existsSync, writeFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { interrupted, moduleOf, newPath, read, removeScratch, sweep } from './sweeps';

afterAll(removeScratch);

const OPTIONS = { workers: 1 };
const CHANGED = /no longer gives the runs in .* gave x = 1, and now gives 100\. .* Restore that/;
const DOES_NOT_REPEAT = expect.stringContaining('The model does not repeat');

/** A function that reads `rate` from a file, which holds 1 at first. */
function reader(metrics = '{ x: rate }') {
  const file = newPath('.txt');
  const setRate = (rate) => writeFileSync(file, String(rate));
  setRate(1);
  const rate = `Number((await import('node:fs')).readFileSync(${JSON.stringify(file)}, 'utf8'))`;
  return { model: moduleOf(`((rate) => (params, rng) => (${metrics}))(${rate})`), setRate };
}

async function warningsOf(work) {
  const warnings = [];
  await work({ ...OPTIONS, onWarning: (message) => warnings.push(message) });
  return warnings;
}

describe('once a file that the model reads has changed', () => {
  it.each([
    '{ x: rng.chance(0.002) ? rate : 0 }',
    '{ x: rate, elapsed: performance.now() }',
    ...releaseOnly('{ x: rate }', '{ x: rate + 0 * Math.random() }'),
  ])('extend refuses %s, and writes nothing', async (metrics) => {
    const { model, setRate } = reader(metrics);
    const { folder } = await sweep({ model, replicates: 3000 });
    const out = newPath();
    setRate(100);
    await expect(extendSweep(folder, { replicates: 4000 }, out, OPTIONS)).rejects.toThrow(CHANGED);
    expect(existsSync(out)).toBe(false);
  });

  it('resume refuses, and goes on once the file is restored', async () => {
    const { model, setRate } = reader();
    const folder = await interrupted({ model, replicates: 2000 }, 1);
    const journal = read({ folder }, 'journal.jsonl');
    setRate(100);
    await expect(resumeSweep(folder, OPTIONS)).rejects.toThrow(CHANGED);
    expect(read({ folder }, 'journal.jsonl')).toBe(journal);
    setRate(1);
    expect((await resumeSweep(folder, OPTIONS)).points[0].estimates.x).toMatchObject({ n: 2000, mean: 1 });
  });

  it('merge names the shard from before', async () => {
    const { model, setRate } = reader();
    const shard = async (index) => (await sweep({ model, replicates: 4, shard: { index, count: 2 } })).folder;
    const before = await shard(2);
    setRate(100);
    const merging = mergeShards([await shard(1), before], newPath(), OPTIONS);
    await expect(merging).rejects.toThrow(`no longer gives the runs in ${before}.`);
  });

  it('a study is not resumed', async () => {
    const { model, setRate } = reader('{ x: rate, y: params.k }');
    const [out, stop] = [newPath(), new AbortController()];
    const study = { model, params: { k: { low: 0, high: 1 } }, metric: ['y'], seed: 1 };
    const onProgress = ({ runs }) => runs > 0 && stop.abort();
    await expect(sensitivity(study, { ...OPTIONS, out, signal: stop.signal, onProgress })).rejects.toThrow(
      /abort/,
    );
    setRate(100);
    await expect(resumeStudy(out, OPTIONS)).rejects.toThrow(CHANGED);
  });

  it.runIf(isRelease)('a change in the last digit is taken for rounding', async () => {
    const { model, setRate } = reader('{ x: rate / 3 }');
    const { folder } = await sweep({ model });
    setRate(1 + 1e-15);
    expect(await warningsOf((options) => extendSweep(folder, { replicates: 2 }, newPath(), options))).toEqual(
      [],
    );
  });
});

it.each([
  // Of 5,000 runs, some have the event but for a chance of 1 in 10⁴³.
  ['() => ({ x: Math.random() < 0.02 })', [DOES_NOT_REPEAT]],
  ['(_, rng) => ({ x: rng.float() })', []],
  ...releaseOnly(
    ['() => ({ x: Math.random() < 0.002 })', [DOES_NOT_REPEAT]],
    ['((count) => () => ({ x: ++count }))(0)', [DOES_NOT_REPEAT]],
    ['() => ({ x: performance.now() })', [DOES_NOT_REPEAT]],
  ),
])('runs and extends %s, and says whether it repeats', async (source, warnings) => {
  const [plan, folder] = [{ model: moduleOf(source), replicates: 5000 }, newPath()];
  expect(await warningsOf((options) => sweep(plan, options, folder))).toEqual(warnings);
  expect(
    await warningsOf((options) => extendSweep(folder, { replicates: 5001 }, newPath(), options)),
  ).toEqual(warnings);
});
