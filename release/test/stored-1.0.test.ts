// What users stored with release 1.0, and what it gave. Nothing in that folder is ever rewritten.
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { frozen, useSims, useSweep } from './packages';

const [sims, sweep] = [useSims(), useSweep()];
const stored = (name) => frozen(`1.0/${name}`);
const expected = (name) => readFileSync(stored(`expected/${name}`), 'utf8');

it.each(['halloween', 'maze', 'rpg', 'zombie'])('opens a save of %s', async (model) => {
  const result = await sims.json(['replay', stored(`${model}.save.json`), '--json']);
  expect(result).toMatchObject(JSON.parse(expected(`${model}.json`)));
});

it('reads a config', async () => {
  const result = await sims.json(['rpg', '--config', stored('config.yaml'), '--seed', '1', '--json']);
  expect(result).toMatchObject(JSON.parse(expected('config.json')));
});

it('runs a plan', async () => {
  expect((await sweep.run(['run', stored('plan.yaml'), '--out', 'out'])).status).toBe(0);
  expect(sweep.read('out/runs.csv')).toBe(expected('plan.csv'));
});

/** Intervals are today's, so summaries are compared with those of the same sweep run afresh. */
async function expectFilesOfFreshSweep(folder, args, names) {
  expect((await sweep.run(`run ${args} --seed 1 --workers 1 --out fresh`)).status).toBe(0);
  for (const name of names) expect(sweep.read(`${folder}/${name}`)).toBe(sweep.read(`fresh/${name}`));
}

it('resumes a sweep that was left half finished', async () => {
  cpSync(stored('half-finished'), sweep.path('out'), { recursive: true });
  expect(sweep.list('out')).toEqual(['journal.jsonl', 'sweep.json']);
  expect((await sweep.run('resume out')).status).toBe(0);
  expect(sweep.read('out/runs.csv')).toBe(expected('runs.csv'));
  const plan =
    'maze --vary policy=greedy,best --vary heroHealth=100,150 --set size=5 --replicates 20 --paired';
  await expectFilesOfFreshSweep('out', plan, ['summary.csv', 'differences.csv']);
});

async function finish(name) {
  cpSync(stored('folders'), sweep.path(), { recursive: true });
  expect((await sweep.run(`resume ${name}`)).status).toBe(0);
}

it.each(['halloween', 'rpg'])(
  'finishes a folder of %s with its own columns, runs and means',
  async (name) => {
    await finish(name);
    expect(sweep.read(`${name}/runs.csv`)).toBe(sweep.read(`${name}/expected-runs.csv`));
    const withoutIntervals = (file) => sweep.read(`${name}/${file}`).replace(/,[^,\n]*,[^,\n]*$/gm, '');
    expect(withoutIntervals('summary.csv')).toBe(withoutIntervals('expected-summary.csv'));
  },
);

// Today's rule asks for more runs than that of 1.0 did.
it.each([
  ['zombie', 140],
  ['function', 2000],
])('finishes a folder of %s with --precision, and has every run that 1.0 gave', async (name, runs) => {
  await finish(name);
  const rowsOf = (file) => sweep.read(`${name}/${file}`).trimEnd().split('\n');
  const frozenRows = rowsOf('expected-runs.csv');
  expect(rowsOf('runs.csv').filter((row) => frozenRows.includes(row))).toEqual(frozenRows);
  expect(rowsOf('runs.csv')).toHaveLength(1 + runs);
});
