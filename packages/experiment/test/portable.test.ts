import { prepareSweep } from '@sims/experiment/portable';
import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { afterAll, expect, it, vi } from 'vitest';
import { old as coin } from './fixtures/coins.mjs';
import { read, removeScratch, sweep, sweepHere } from './sweeps';

afterAll(removeScratch);

const PLAN = {
  vary: { bias: [0.2, 0.6], policy: ['timid', 'best'] },
  set: { n: 2 },
  metric: ['twice=2 * prize'],
  series: ['prize'],
  precision: { metric: 'heads', halfWidth: 0.1 },
  paired: true,
  seed: 1,
};

it('bundles for a browser, and gives there the points, seeds, runs and files of runSweep', async () => {
  const contents = `
    import { prepareSweep } from '@sims/experiment/portable';
    import { old } from './fixtures/coins.mjs';
    globalThis.answer = prepareSweep(old, ${JSON.stringify(PLAN)}).then(async (sweep) => {
      const { points, runs, csv } = await sweep.summarize(sweep.runAll());
      return JSON.stringify({ points, runs: [...runs], csv, seed: sweep.seedOf(0, 2) });
    });`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    platform: 'browser',
    write: false,
    logLevel: 'error',
  });
  // A world without process, Buffer or require, and with only these of a browser's globals.
  const page = { performance, setTimeout, structuredClone, AbortController, AbortSignal };
  runInNewContext(`globalThis.self = globalThis; ${outputFiles[0].text}`, page);

  const done = await sweep(PLAN);
  const runs = [...done.runs];
  const csv = Object.fromEntries(done.files.map((name) => [name, read(done, name)]));
  expect(done.files).toEqual(['runs.csv', 'summary.csv', 'differences.csv', 'series.csv']);
  expect(await page.answer).toBe(JSON.stringify({ points: done.points, runs, csv, seed: runs[1].seed }));
});

it('summarises runs that come in any order, twice, or only in part', async () => {
  const plan = { vary: { bias: [0.2, 0.6] }, replicates: 4, paired: true, seed: 1 };
  const prepared = await prepareSweep(coin, plan);
  const entries = await Promise.all([
    prepared.run(1, [4, 2]),
    prepared.run(0, [1, 2, 3, 4]),
    prepared.run(1, [1, 2, 3]),
  ]);
  expect((await prepared.summarize(entries)).csv).toEqual((await sweepHere(plan)).csv);
  expect((await prepared.summarize(entries.slice(0, 1))).points.map(({ runs }) => runs)).toEqual([0, 2]);
});

it('refuses a run that is not there, a timeout and a file', async () => {
  const prepared = await prepareSweep(coin, { seed: 1 });
  await expect(prepared.run(1, [1])).rejects.toThrow(/points are 0 to 0/);
  expect(() => prepared.seedOf(0, 0)).toThrow(/1 or more/);
  await expect(prepareSweep(coin, { seed: 1, timeout: 1 })).rejects.toThrow(/timeout needs runSweep/);
  await expect(prepareSweep(coin, { seed: 1, preset: 'mine.yaml' })).rejects.toThrow(/no preset "mine.yaml"/);
});

it('runs no pilot for a series that fits whatever the runs do', async () => {
  const create = vi.fn(coin.create);
  const watched = { ...coin, create };
  await prepareSweep(watched, { seed: 1, series: ['prize'], maxSteps: 1000 });
  expect(create).not.toHaveBeenCalled();
  await prepareSweep(watched, { seed: 1, series: ['prize'] });
  expect(create).toHaveBeenCalled();
});

it('stops when it is told to', async () => {
  const prepared = await prepareSweep(coin, { seed: 1, replicates: 1e9 });
  const stop = new AbortController();
  const consume = async () => {
    for await (const { replicates } of prepared.runAll(stop.signal))
      if (replicates.includes(20)) stop.abort();
  };
  await expect(consume()).rejects.toMatchObject({ name: 'AbortError' });
});
