// What users stored with release 1.1, and what it gave. Nothing in that folder is ever rewritten.
import { halloween } from '@sims/halloween';
import { readSweep } from '@sims/experiment';
import { parseLink } from '@sims/playground';
import { cpSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { frozen, useSims, useSweep } from './packages';

const [sims, sweep] = [useSims(), useSweep()];
const stored = (name) => frozen(`1.1/${name}`);
const expected = (name) => readFileSync(stored(`expected/${name}`), 'utf8');

it.each([
  ['dice', []],
  ['quest', []],
  ['crypt', ['--module', stored('crypt.ts')]],
])('opens the save %s', async (name, options) => {
  const result = await sims.json(['replay', stored(`${name}.save.json`), '--json', ...options]);
  expect(result).toMatchObject(JSON.parse(expected(`${name}.json`)));
});

it('opens a link', () => {
  const { seed, params, actions } = parseLink(readFileSync(stored('link.txt'), 'utf8').trim(), [halloween]);
  const game = halloween.create({ seed, params }).play(() => actions);
  expect(game.metrics()).toMatchObject(JSON.parse(expected('link.json')));
});

it('finishes a sweep with series', async () => {
  cpSync(stored('folders/series'), sweep.path('out'), { recursive: true });
  expect(sweep.list('out')).toEqual(['journal.jsonl', 'sweep.json']);
  expect((await sweep.run('resume out')).status).toBe(0);
  for (const name of ['runs.csv', 'summary.csv', 'series.csv', 'counts.csv'])
    expect(sweep.read(`out/${name}`)).toBe(expected(`series/${name}`));

  // In a project that has the stock models, it is read without a catalog.
  const home = process.cwd();
  process.chdir(frozen('..'));
  onTestFinished(() => process.chdir(home));
  const [{ seed }] = (await readSweep(sweep.path('out'))).runs;
  expect(expected('series/runs.csv').split('\n')[1]).toContain(seed);
});

it.each(['sensitivity', 'tune', 'fit'])('finishes a study by %s, from the runs that it has', async (name) => {
  cpSync(stored(`folders/${name}`), sweep.path('out'), { recursive: true });
  expect(sweep.list('out')).toEqual(['rounds', 'study.json']);
  const kept = sweep.read('out/rounds/001/journal.jsonl');
  expect(await sweep.run('resume out')).toMatchObject({
    status: 0,
    stderr: expect.not.stringMatching(/warning/i),
  });
  expect(sweep.read('out/rounds/001/journal.jsonl').startsWith(kept)).toBe(true);
  expect(JSON.parse(sweep.read('out/answer.json'))).toMatchObject(JSON.parse(expected(`${name}.json`)));
});
