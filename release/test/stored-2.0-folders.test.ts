// Folders that release 2.0 wrote, and what it gave. Nothing in that folder is ever rewritten.
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { frozen, useSweep } from './packages';

const sweep = useSweep();

it.each([
  ['marks', ['runs.csv', 'summary.csv', 'series.csv']],
  ['log', ['runs.csv']],
])('finishes the folder %s', async (name, files) => {
  cpSync(frozen(`2.0/folders/${name}`), sweep.path('out'), { recursive: true });
  expect((await sweep.run('resume out --workers 1')).status).toBe(0);
  for (const file of files)
    expect(sweep.read(`out/${file}`)).toBe(readFileSync(frozen(`2.0/expected/${name}/${file}`), 'utf8'));
});
