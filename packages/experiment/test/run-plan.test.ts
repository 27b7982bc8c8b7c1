import { checkPlan, meanMetrics, runPlan } from '@sims/experiment';
import { expect, it } from 'vitest';
import walk from './fixtures/walk.mjs';

const model = { url: new URL('./fixtures/walk.mjs', import.meta.url).href };

async function rowsOf(plan, options = { workers: 2 }) {
  const rows = [];
  for await (const { point, ...row } of runPlan(await checkPlan({ model, seed: 1, ...plan }), options))
    rows.push({ ...point.values, ...row });
  return rows;
}

it('gives the same rows in plan order on one thread or three', async () => {
  const plan = { vary: { length: [900, 1], stride: [1, 2] }, replicates: 450 };
  const rows = await rowsOf(plan, { workers: 1 });
  expect(await rowsOf(plan, { workers: 3 })).toEqual(rows);
  expect([0, 449, 450, 900].map((index) => rows[index])).toMatchObject([
    { length: 900, stride: 1, replicate: 1 },
    { replicate: 450 },
    { length: 900, stride: 2 },
    { length: 1, stride: 1 },
  ]);
  expect(new Set(rows.map(({ seed }) => seed)).size).toBe(1800);
});

it('gives rows that repeat alone, and in a wider sweep', async () => {
  const [row] = await rowsOf({ vary: { length: [5] }, set: [{ stride: 2 }] });
  expect(
    walk
      .create({ seed: row.seed, params: { length: 5, stride: 2 } })
      .play()
      .metrics(),
  ).toEqual(row.metrics);
  expect(await rowsOf({ vary: { stride: [1, 2], length: [4, 5] }, replicates: 2 })).toContainEqual({
    ...row,
    stride: 2,
  });
  expect((await rowsOf({ vary: { length: [5] }, set: [{ stride: 2 }], seed: 2 }))[0].seed).not.toBe(row.seed);
});

it.each([
  [{ vary: { length: [1, 0] } }, /length must be/],
  [{ vary: { length: [] } }, /at least one value/],
  [{ replicates: 0 }, /replicates/],
  [{ vary: { length: [1, 2] }, replicates: 1e9 }, /2,000,000,000 runs/],
])('refuses %j before it runs', async (plan, message) => {
  await expect(checkPlan({ model, seed: 1, ...plan })).rejects.toThrow(message);
});

it("passes on a thread's error", async () => {
  await expect(
    rowsOf({ replicates: 9 }, { workers: 2, afterRun: { ...model, exportName: 'failAtTwo' } }),
  ).rejects.toThrow('Two.');
});

it('stops a run that is under way when asked', async () => {
  expect(
    await rowsOf(
      { set: [{ length: 1e6 }], replicates: 1e6 },
      { workers: 1, signal: AbortSignal.timeout(300) },
    ),
  ).toEqual([]);
});

it('averages numbers and booleans, and passes over text', () => {
  expect(
    meanMetrics([{ metrics: { a: 1, won: true, name: 'x' } }, { metrics: { a: 2, won: false, name: 'y' } }]),
  ).toEqual({ a: 1.5, won: 0.5 });
});
