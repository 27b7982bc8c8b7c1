import { extendSweep, resumeSweep } from '@sims/experiment';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { coins, interrupted, moduleOf, newPath, removeScratch, sweep, sweepHere, tables } from './sweeps';

afterAll(removeScratch);

const OPTIONS = { catalog: coins('old'), workers: 1 };
const contentsOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

function logged() {
  const log = newPath('.log');
  const model = moduleOf(`async function* ({ size }, rng) {
    (await import('node:fs')).appendFileSync(${JSON.stringify(log)}, '.');
    for (let x = 0; rng.chance(0.8) || !x; ) yield { x: (x += size * rng.float()) };
  }`);
  const plan = { model, vary: { size: [3, 1] }, replicates: 300, series: ['x'], paired: true };
  return { plan, forget: () => writeFileSync(log, ''), count: () => readFileSync(log).length };
}
const LARGER = { replicates: 500, vary: { size: [1, 2, 3] } };
const ALL = ['runs', 'summary', 'differences', 'series'];
/** The pilot runs of a function, and a sample that is done again before runs are added and at the end. */
const CHECKS = 8 + 2 * (256 + 2);

it('runs only what is new, gives the bytes of the larger sweep, and leaves the smaller as it was', async () => {
  const { plan, forget, count } = logged();
  const { folder } = await sweep(plan);
  const before = contentsOf(folder);
  forget();
  const larger = await extendSweep(folder, LARGER, newPath(), OPTIONS);
  expect(count() - 900).toBeOneOf(Array.from({ length: CHECKS + 1 }, (_, extra) => extra));
  expect(tables(larger, ALL)).toEqual(tables(await sweep({ ...plan, ...LARGER }), ALL));
  expect(contentsOf(folder)).toEqual(before);
});

it.each(releaseOnly(true, false))('is resumed, with the smaller sweep still there: %s', async (isThere) => {
  const { plan, forget, count } = logged();
  const [{ folder }, out, stop] = [await sweep(plan), newPath(), new AbortController()];
  const onProgress = ({ runs }) => runs > 0 && stop.abort();
  expect(
    await extendSweep(folder, LARGER, out, { ...OPTIONS, signal: stop.signal, onProgress }),
  ).toBeUndefined();
  if (!isThere) rmSync(folder, { recursive: true });
  forget();
  const resumed = await resumeSweep(out, OPTIONS);
  expect(count() <= 900 + CHECKS + 16).toBe(isThere);
  expect(tables(resumed, ALL)).toEqual(tables(await sweep({ ...plan, ...LARGER }), ALL));
});

it.each([
  ...releaseOnly(
    [{ vary: { policy: ['best'] }, replicates: 40 }, { vary: { policy: ['timid', 'best'] } }],
    [
      { vary: { preset: ['a'] }, presets: { a: { n: 1 } } },
      { vary: { preset: ['a', 'b'] }, presets: { b: { n: 2 } } },
    ],
    [
      { vary: { bias: [0.5, 0.95] }, precision: { metric: 'heads', halfWidth: 0.05 }, replicates: 200 },
      { replicates: 900 },
    ],
  ),
])('extends %j by %j', async (plan, extension) => {
  const larger = await extendSweep((await sweep(plan)).folder, extension, newPath(), OPTIONS);
  expect(tables(larger)).toEqual(
    tables(await sweepHere({ ...plan, ...extension, presets: { ...plan.presets, ...extension.presets } })),
  );
});

it('refuses what is no extension', async () => {
  const plan = { vary: { n: [1, 2] }, replicates: 10 };
  const { folder } = await sweep(plan);
  for (const [from, extension, out, message] of [
    [folder, { replicates: 5 }, newPath(), /10 replicates already/],
    [folder, { vary: { n: [2, 3] } }, newPath(), /lack 1/],
    [folder, { replicates: 20 }, join(folder, 'more'), /lies inside/],
    ...(isRelease
      ? [
          [folder, { vary: { bias: [1] } }, newPath(), /does not vary "bias"/],
          [
            (await sweep({ ...plan, shard: { index: 1, count: 2 } })).folder,
            { replicates: 20 },
            newPath(),
            /is a shard/,
          ],
          [await interrupted({ replicates: 1e6 }, 1), { replicates: 2e6 }, newPath(), /unfinished/],
        ]
      : []),
  ])
    await expect(extendSweep(from, extension, out, OPTIONS)).rejects.toThrow(message);
});
