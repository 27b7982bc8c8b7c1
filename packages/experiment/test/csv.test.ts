import { resumeSweep } from '@sims/experiment';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { releaseOnly } from '../../../scripts/tier.mjs';
import { removeScratch, sweep, tables } from './sweeps';

afterAll(removeScratch);

const model = fileURLToPath(new URL('fixtures/moody.mjs', import.meta.url));

it.each([
  { replicates: 500, paired: true, metric: ['twice=2 * size'] },
  ...releaseOnly({ replicates: 3000, precision: { metric: 'size', halfWidth: 0.02 } }),
])('gives the same files from its journal as from its runs: %j', async (plan) => {
  const live = await sweep({ model, vary: { name: ['Smith, Jo', '=A1'] }, ...plan });
  const names = live.files.map((file) => file.replace('.csv', ''));
  const written = tables(live, names);
  for (const file of live.files) rmSync(join(live.folder, file));

  const read = await resumeSweep(live.folder);
  expect(tables(read, names)).toEqual(written);
  expect([read.points, read.firstError]).toEqual([live.points, live.firstError]);
  expect(live.errors).toBeGreaterThan(50);
});
