import { beforeEach, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { SLOW_MODEL, useSweep } from './sweep';

const sweep = useSweep();
const PLAN = 'run slow.mjs --vary size=1,2,3 --paired --replicates 101 --seed 1';
const rowsOf = (folder) => sweep.read(`${folder}/runs.csv`).trimEnd().split('\n').slice(1);
beforeEach(() => sweep.write('slow.mjs', SLOW_MODEL));

it.runIf(isRelease)(
  'merges shards in any order, one of them resumed, into the bytes of a single sweep',
  async () => {
    for (const index of [1, 2, 3]) await sweep.run(`${PLAN} --shard ${index}/3 --out s${index}`);
    expect(['s1', 's2', 's3'].map((folder) => rowsOf(folder).length)).toEqual([101, 101, 101]);
    sweep.write('s2/journal.jsonl', sweep.read('s2/journal.jsonl').slice(0, 500));
    expect(await sweep.run('merge s3 s2 s1 --out merged')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/s2 is unfinished/),
    });
    await sweep.run('resume s2');
    sweep.write('s3/journal.jsonl', sweep.read('s3/journal.jsonl').replace('0.', '1.'));
    expect((await sweep.run('merge s3 s2 s1 --out merged')).stderr).toMatch(
      /s3.journal.jsonl is damaged at line 1. Resume/,
    );
    await sweep.run('resume s3');
    expect((await sweep.run('merge s3 s2 s1 --out merged')).status).toBe(0);
    await sweep.run(`${PLAN} --out whole`);
    expect(sweep.files('merged')).toEqual(sweep.files('whole'));
  },
);

it('deals a fair share of the dear points, even when they alternate with the cheap', async () => {
  await sweep.run('run slow.mjs --vary other=1..100 --vary size=1,1000 --seed 1 --shard 1/2 --out half');
  const rows = rowsOf('half');
  expect([rows.length, Math.abs(rows.filter((row) => row.includes(',1000,')).length - 50) < 15]).toEqual([
    100,
    true,
  ]);
});

it('merges shards that outnumber the runs, and names a folder that does not belong', async () => {
  const plan = 'run slow.mjs --seed 1';
  for (const args of [
    '--shard 1/2 --out a',
    '--shard 2/2 --out b',
    '--shard 2/2 --replicates 2 --out other',
    '--out whole',
  ])
    await sweep.run(`${plan} ${args}`);
  for (const [folders, message] of [
    ['a', /Missing: shard 2\/2/],
    ['a other', /other is from another plan than a: they differ in replicates/],
    ['a b a', /a and a are both shard 1/],
    ['a whole', /whole is a whole sweep/],
    ['a none', /none is not the folder of a sweep/],
  ]) {
    expect(await sweep.run(`merge ${folders} --out merged`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  }
  await sweep.run('merge b a --out merged');
  expect(sweep.files('merged')).toEqual(sweep.files('whole'));
});

it.each([
  ['--shard 1/2', /needs --seed/],
  ['--seed 1 --shard 0/2', /from 1 to N/],
  ['--seed 1 --shard 3/2', /from 1 to N/],
  ['--seed 1 --shard half', /must be I\/N/],
  ['--seed 1 --shard 1/2 --precision slain=1', /does not go with precision/],
  ['--seed 1 --shard 1/2 --plots', /local runs/],
])('refuses %s', async (args, message) => {
  expect(await sweep.run(`run zombie ${args}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
