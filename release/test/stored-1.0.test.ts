// What users stored with release 1.0, and what it gave. Nothing in that folder is ever rewritten.
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { frozen, useSims, useSweep } from './packages';

const [sims, sweep] = [useSims(), useSweep()];
const stored = (name) => frozen(`1.0/${name}`);
const expected = (name) => readFileSync(stored(`expected/${name}`), 'utf8');

it.each(['halloween', 'maze', 'rpg', 'zombie'])('opens a save of %s', (model) => {
  const result = sims.json(['replay', stored(`${model}.save.json`), '--json']);
  expect(result).toMatchObject(JSON.parse(expected(`${model}.json`)));
});

it('reads a config', () => {
  const result = sims.json(['rpg', '--config', stored('config.yaml'), '--seed', '1', '--json']);
  expect(result).toMatchObject(JSON.parse(expected('config.json')));
});

it('runs a plan', () => {
  expect(sweep.run(['run', stored('plan.yaml'), '--out', 'out']).status).toBe(0);
  expect(sweep.read('out/runs.csv')).toBe(expected('plan.csv'));
});

it('resumes a sweep that was left half finished', () => {
  cpSync(stored('half-finished'), sweep.path('out'), { recursive: true });
  expect(sweep.list('out')).toEqual(['journal.jsonl', 'sweep.json']);
  expect(sweep.run('resume out').status).toBe(0);
  for (const name of ['runs.csv', 'summary.csv', 'differences.csv'])
    expect(sweep.read(`out/${name}`)).toBe(expected(name));
});

it.each(['halloween', 'rpg', 'zombie', 'function'])(
  'finishes a folder of %s with its own columns, stop rule and intervals',
  (name) => {
    cpSync(stored('folders'), sweep.path(), { recursive: true });
    expect(sweep.run(`resume ${name}`).status).toBe(0);
    for (const file of ['runs.csv', 'summary.csv'])
      expect(sweep.read(`${name}/${file}`)).toBe(sweep.read(`${name}/expected-${file}`));
  },
);
