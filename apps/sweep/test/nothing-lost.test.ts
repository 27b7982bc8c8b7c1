import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { SLOW_MODEL, useSweep } from './sweep';

const sweep = useSweep();
const PLAN = 'run slow.mjs --vary size=1,2 --paired --replicates 600 --seed 1 --workers 2';
/** The most runs that are done again as a check, before any are added and at the end. */
const SAMPLE = 256 + 4;
beforeEach(() => sweep.write('slow.mjs', SLOW_MODEL));

async function underWay() {
  const started = sweep.start(`${PLAN} --out cut`);
  await sweep.until(() => sweep.runsKept('cut') > 100);
  return started;
}

async function expectResumeToFinishOnlyTheRest() {
  const [kept, made] = [sweep.runsKept('cut'), sweep.runsMade()];
  const wholeLines = sweep.read('cut/journal.jsonl').replace(/[^\n]*$/, '');
  expect((await sweep.run('resume cut --workers 1')).status).toBe(0);
  expect([kept > 0 && kept < 1200, sweep.read('cut/journal.jsonl').startsWith(wholeLines)]).toEqual([
    true,
    true,
  ]);
  expect(sweep.runsMade() - made).toBeLessThanOrEqual(1200 - kept + Math.min(kept, SAMPLE) + SAMPLE);
  await sweep.run(`${PLAN} --out whole`);
  expect([sweep.files('cut'), sweep.list('cut')]).toEqual([sweep.files('whole'), sweep.list('whole')]);
}

describe.skipIf(process.platform === 'win32')('a sweep is resumed after', () => {
  it('Ctrl-C', async () => {
    const { child, ended } = await underWay();
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      status: 130,
      stderr: expect.stringContaining('sims-sweep resume cut'),
    });
    await expectResumeToFinishOnlyTheRest();
  });

  it.runIf(isRelease)('Ctrl-C, if it is a study without --out', async () => {
    const { child, ended } = sweep.start('sensitivity slow.mjs --param size=1.0..2 --metric x --samples 256');
    await sweep.until(() => sweep.runsKept('out/slow-sensitivity-001/rounds/001') > 0);
    child.kill('SIGINT');
    expect((await ended).stderr).toContain('sims-sweep resume out/slow-sensitivity-001');
    expect((await sweep.run('resume out/slow-sensitivity-001')).status).toBe(0);
  });

  it.runIf(isRelease)(
    'kill -9 in the middle of a write, and its lock keeps others out only while it lives',
    async () => {
      const { child, ended } = await underWay();
      child.kill('SIGSTOP');
      expect(await sweep.run('resume cut')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`being written by process ${child.pid}`),
      });
      expect((await sweep.run(`${PLAN} --out cut`)).status).toBe(2);
      child.kill('SIGKILL');
      await ended;
      appendFileSync(sweep.path('cut/journal.jsonl'), '[0,[1');
      await expectResumeToFinishOnlyTheRest();
    },
  );

  it.runIf(isRelease)('a disk that takes no more', async () => {
    const args = [
      '-c',
      'ulimit -f 20; exec "$@"',
      'sh',
      process.execPath,
      sweep.main,
      ...`${PLAN} --out cut`.split(' '),
    ];
    const result = spawnSync('sh', args, { cwd: sweep.path(), encoding: 'utf8' });
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Cannot write cut\/journal.jsonl.*sims-sweep resume cut/),
    });
    await expectResumeToFinishOnlyTheRest();
  });

  it.runIf(isRelease)('Ctrl-C during a run that never ends, unless its module has changed', async () => {
    sweep.write('slow.mjs', SLOW_MODEL.replace('return', 'for (;;); return'));
    const { child, ended } = sweep.start(`${PLAN} --out cut`);
    await sweep.until(() => sweep.runsMade() > 0);
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
    sweep.write('slow.mjs', SLOW_MODEL);
    expect(await sweep.run('resume cut')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('slow.mjs has changed'),
    });
  });
});

it.each([
  ['throw new Error("<b>No</b>")', /<b>No<\/b>/],
  ...releaseOnly(
    ['for (;;);', /longer than 0.5 s/],
    ['await new Promise(() => {})', /longer than 0.5 s/],
    ['process.exit(3)', /killed its process/],
  ),
  ['return { x: NaN }', /x is NaN/],
  ['return { x: { y: 1 } }', /x is a table/],
  ['return', /returned undefined/],
  ['return { seed: 1 }', /No metric may be named seed/],
])('a run that does `%s` becomes a row with its error', async (fault, message) => {
  sweep.write(
    'faulty.mjs',
    `export default async ({ n }) => { if (n % 100 === 1) { ${fault} } return { x: n }; };`,
  );
  expect(await sweep.run('run faulty.mjs --vary n=1..150 --timeout 0.5 --out here')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('2 runs failed'),
  });
  const rows = sweep.read('here/runs.csv').trimEnd().split('\n').slice(1);
  const expected = (n) =>
    n % 100 === 1 ? new RegExp(`^${n},1,\\w{13},,.*${message.source}`) : new RegExp(`^${n},1,\\w{13},${n},$`);
  expect(rows).toEqual(Array.from({ length: 150 }, (_, index) => expect.stringMatching(expected(index + 1))));
  expect(sweep.read('here/report.html')).not.toContain('<b>');
});
