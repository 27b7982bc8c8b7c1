// A save and a tournament of a model with players, as release 2.0 wrote them. Nothing in that folder is ever rewritten.
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isRelease } from '../../scripts/tier.mjs';
import { frozen, useSims, useSweep } from './packages';

const sims = useSims();
const sweep = useSweep();
const read = (name) => readFileSync(frozen(`2.0/${name}`), 'utf8');

it("opens the save, and still reads each player's part of its fingerprint", async () => {
  sims.write('same.ts', read('tricks.ts'));
  sims.write('changed.ts', read('tricks.ts').replace('{ north: 0, south: 0 }', '{ north: 1, south: 1 }'));
  const replay = (module) => ['replay', frozen('2.0/tricks.save.json'), '--json', '--module', module];
  expect(await sims.json(replay('same.ts'))).toMatchObject({ metrics: { lead: 0 } });
  expect((await sims.run(replay('changed.ts'))).stderr).toMatch(/view\(south\)\.tricks/);
});

it.runIf(isRelease)('finishes the tournament', async () => {
  for (const file of ['tricks.ts', 'high.ts']) sweep.write(file, read(file));
  cpSync(frozen('2.0/folders/tournament'), sweep.path('out'), { recursive: true });
  const kept = sweep.read('out/journal.jsonl');
  expect((await sweep.run('resume out --workers 1')).status).toBe(0);
  expect(sweep.read('out/journal.jsonl').startsWith(kept)).toBe(true);
  expect(sweep.read('out/runs.csv')).toBe(read('expected/tournament/runs.csv'));
});
