import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readPlan, runSweep } from '../dist/index.js';

const folder = mkdtempSync(join(tmpdir(), 'sims plans '));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
file('sum.mjs', 'export default ({ a, b, c }) => ({ sum: a + b + c });');

it('reads a plan that runs, with its paths taken from its own folder', async () => {
  file('base.yaml', 'b: 10\nc: 100');
  const path = file(
    'plan.yaml',
    'model: sum.mjs\nconfig: base.yaml\nvary:\n  a: 1..2\nset: { c: 200 }\nout: sums\nseed: 007',
  );
  const { plan, out, placeOf } = await readPlan(path);
  expect([plan.seed, out, placeOf('a')]).toEqual(['007', join(folder, 'sums'), `${path}, line 4`]);
  const { points } = await runSweep(plan, out, { workers: 1 });
  expect(points.map(({ estimates }) => estimates.sum.mean)).toEqual([211, 212]);
});

it('names the line of an option that is wrong', async () => {
  await expect(readPlan(file('bad.yaml', 'model: sum.mjs\nreplicates: many'))).rejects.toMatchObject({
    code: 'INVALID_PLAN',
    message: expect.stringMatching(/line 2: replicates must be a whole number/),
  });
});

it("keeps a function's quoted item as text, and takes a quoted range that stands alone", async () => {
  const path = file('quoted.yaml', 'model: sum.mjs\nvary:\n  a: ["1..3", 4..5]\n  b: "1..2"');
  expect((await readPlan(path)).plan.vary).toEqual({ a: ['1..3', 4, 5], b: [1, 2] });
});
