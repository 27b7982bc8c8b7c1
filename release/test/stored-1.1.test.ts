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

it('keeps the split dice of a stored fork, which a new fork changes', async () => {
  const { default: splitter } = await import(stored('splitter.mjs'));
  const old = splitter.load(JSON.parse(readFileSync(stored('splitter.save.json'), 'utf8')));
  const { own, split } = JSON.parse(expected('splitter.json'));
  expect(old.metrics()).toEqual({ own, split });
  expect(splitter.load(old.save()).metrics()).toEqual({ own, split });

  const parent = splitter.create({ seed: 1 }).play(undefined, { maxSteps: 2 });
  const fork = parent.fork({ dice: 'other' }).play(undefined, { maxSteps: 3 });
  expect(fork.metrics().own).toBe(own);
  expect(fork.metrics().split).not.toBe(split);
  expect(splitter.load(fork.save()).metrics()).toEqual(fork.metrics());
});

it('opens a link', () => {
  const { seed, params, actions } = parseLink(readFileSync(stored('link.txt'), 'utf8').trim(), [halloween]);
  const game = halloween.create({ seed, params }).play(() => actions);
  expect(game.metrics()).toMatchObject(JSON.parse(expected('link.json')));
});

/** Release 1.1 gave an interval of no width to what had not varied, and let that of a count go below zero. */
const corrected = (csv) => csv.replace(/,12,(\d+),0,\1,\1\b/g, ',12,$1,0,,').replace(/,-0\.\d+,/g, ',0,');

it('finishes a sweep with series', async () => {
  cpSync(stored('folders/series'), sweep.path('out'), { recursive: true });
  expect(sweep.list('out')).toEqual(['journal.jsonl', 'sweep.json']);
  expect((await sweep.run('resume out')).status).toBe(0);
  expect(sweep.read('out/runs.csv')).toBe(expected('series/runs.csv'));
  for (const name of ['summary.csv', 'series.csv', 'counts.csv'])
    expect(sweep.read(`out/${name}`)).toBe(corrected(expected(`series/${name}`)));

  // In a project that has the stock models, it is read without a catalog.
  const home = process.cwd();
  process.chdir(frozen('..'));
  onTestFinished(() => process.chdir(home));
  const [{ seed }] = (await readSweep(sweep.path('out'))).runs;
  expect(expected('series/runs.csv').split('\n')[1]).toContain(seed);
});

it.each(['sensitivity', 'tune'])('finishes a study by %s, from the runs that it has', async (name) => {
  cpSync(stored(`folders/${name}`), sweep.path('out'), { recursive: true });
  expect(sweep.list('out')).toEqual(['rounds', 'study.json']);
  const kept = sweep.read('out/rounds/001/journal.jsonl');
  expect(await sweep.run('resume out')).toMatchObject({
    status: 0,
    stderr: expect.not.stringMatching(/warning/i),
  });
  expect(sweep.read('out/rounds/001/journal.jsonl').startsWith(kept)).toBe(true);
  const withoutNoWidth = (_, part) => (part?.sd === 0 ? { mean: part.mean } : part);
  expect(JSON.parse(sweep.read('out/answer.json'))).toMatchObject(
    JSON.parse(expected(`${name}.json`), withoutNoWidth),
  );
});

it('keeps the runs at which --precision stopped, and the expressions as they were read', async () => {
  cpSync(stored('folders/precision'), sweep.path('out'), { recursive: true });
  const { status, stderr } = await sweep.run('resume out --workers 1');
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining('did not mark the runs that --max-steps cut off'),
  ]);
  // The first point was finished. The second goes on, with a mark on each new run.
  const rows = sweep.read('out/runs.csv').trimEnd().split('\n').slice(1);
  const kept = expected('precision.csv').trimEnd().split('\n').slice(1);
  expect(rows.slice(0, kept.length)).toEqual(kept.map((row) => `${row},`));
  expect([rows.length, rows.at(-1)]).toEqual([75 + 1000, expect.stringMatching(/^0\.9,1000,.*,1,$/)]);
});

it("keeps a function's whole range whole, and every run of its tuning", async () => {
  cpSync(stored('folders'), sweep.path(), { recursive: true });
  expect(await sweep.json('resume whole --workers 1 --json')).toMatchObject({ reached: true, value: 4 });
  expect(sweep.read('whole/runs.csv').startsWith(expected('whole.csv'))).toBe(true);
});

it("finishes a fit by today's method, and keeps the runs that it has", async () => {
  cpSync(stored('folders/fit'), sweep.path('out'), { recursive: true });
  const journals = () => ['001', '002'].map((round) => sweep.read(`out/rounds/${round}/journal.jsonl`));
  const kept = journals();
  expect(await sweep.run('resume out')).toMatchObject({
    status: 0,
    stderr: expect.not.stringMatching(/warning/i),
  });
  expect(journals().map((journal, round) => journal.slice(0, kept[round].length))).toEqual(kept);
  expect(sweep.read('out/runs.csv').match(/^1,/gm)).toHaveLength(256);

  const answer = sweep.read('out/answer.json');
  const { zombies } = JSON.parse(answer).params;
  // By plain rejection over 30,000 runs.
  for (const [key, reference] of Object.entries({ value: 16, low: 8, high: 20 }))
    expect(Math.abs(zombies[key] - reference), key).toBeLessThanOrEqual(2);
  await sweep.run('resume out');
  expect(sweep.read('out/answer.json')).toBe(answer);
});

it('reports a finished fit with the answer that it has', async () => {
  cpSync(stored('folders/fit'), sweep.path('out'), { recursive: true });
  sweep.write('out/answer.json', expected('fit.json'));
  expect((await sweep.run('report out')).status).toBe(0);
  expect(sweep.read('out/report.html')).toMatch(/Fitted in 735 runs[^]*9 to 20/);
});
