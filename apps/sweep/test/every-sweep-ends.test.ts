import { Rng } from '@sims/core';
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { SLOW_MODEL, useSweep } from './sweep';

const sweep = useSweep();
const SMALL_HEAP = { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' } };
const errorsOf = (folder) =>
  sweep
    .read(`${folder}/runs.csv`)
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((row) => /,\w{13},\d*,?(.*)$/.exec(row)[1]);

it.each([
  ['for (;;);', /longer than 0.2 s/, '--timeout 0.2'],
  ...releaseOnly([
    `(await import('node:child_process')).execSync('sleep 2')`,
    /longer than 0.2 s/,
    '--timeout 0.2',
  ]),
  ...releaseOnly(['await new Promise(() => {})', /awaits something that will never come/]),
  ...releaseOnly(['process.exit(0)', /exited with code: 0/]),
  ...releaseOnly([`process.kill(process.pid, 'SIGKILL')`, /SIGKILL/]),
  ...releaseOnly([`setTimeout(() => { throw new Error('late') }, 20)`, /killed its process: late/]),
  ...releaseOnly(
    [
      `setInterval(() => {}, 99); setTimeout(() => { throw new Error('late') }, 50)`,
      /killed its process: late/,
    ],
    ['throw Object.create(null)', /object Object/],
    [`Promise.reject(new Error('dropped'))`, /killed its process: dropped/],
    ['setTimeout(() => { for (;;); })', /still busy after 1 s/, '--load-timeout 1'],
    ['for (const all = []; ; ) all.push(new Array(1e5).fill(0.5))', /filled the memory/],
    ['for (const all = []; ; ) all.push(Buffer.alloc(2e7, 1))', /filled the memory, past/, '--workers 1024'],
  ),
])('blames only the runs that do `%s`', (fault, message, options = '--workers 1') => {
  sweep.write(
    'faulty.mjs',
    `export default async ({ n }) => { if (n === 2 || n === 3) { ${fault} } return { x: n }; };`,
  );
  const { status, stderr } = sweep.runProcess(
    `run faulty.mjs --vary n=1..${options.includes('1024') ? 4 : 30} ${options} --out here`,
    SMALL_HEAP,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('2 runs failed')]);
  const errors = errorsOf('here');
  expect([errors.slice(1, 3), errors.filter(Boolean).length]).toEqual([
    new Array(2).fill(expect.stringMatching(message)),
    2,
  ]);
});

it.runIf(isRelease)('gives error rows when the very last runs never end, on one thread', async () => {
  sweep.write('loop.mjs', 'export default () => { for (;;); };');
  expect((await sweep.run('run loop.mjs --replicates 2 --workers 1 --timeout 0.2 --out here')).status).toBe(
    1,
  );
  expect(errorsOf('here')).toEqual(['It took longer than 0.2 s.', 'It took longer than 0.2 s.']);
  expect((await sweep.run('report here --figures figures')).stderr).toBe(
    'warning: The report has no chart to write. Runs failed. The first: It took longer than 0.2 s.\n',
  );
});

it('ends though a model leaves a timer and a socket open, and keeps what it prints out of --json', () => {
  sweep.write(
    'open.mjs',
    `import { createServer } from 'node:net';
    createServer().listen(0, '127.0.0.1');
    console.log('imported');
    export default ({ a }) => { setInterval(() => {}, 50); process.stdout.write('ran\\n'); return { x: a }; };`,
  );
  const { status, stdout, stderr } = sweep.runProcess('run open.mjs --set a=1 --replicates 200 --json');
  expect([status, JSON.parse(stdout).runs, stderr]).toEqual([
    0,
    200,
    expect.stringMatching(/imported[^]*ran\n/),
  ]);
});

it.each([
  ...releaseOnly(['for (;;);', /still busy after 1 s. If it needs longer, raise --load-timeout/]),
  ['process.exit(0);', /exited with code: 0/],
  ...releaseOnly(
    ['await new Promise(() => {});', /never come/],
    ['for (const all = []; ; ) all.push(new Array(1e5).fill(0.5));', /filled the memory/],
  ),
])('names a module that does `%s` while it is imported', (fault, message) => {
  sweep.write('bad.mjs', `${fault} export default () => ({});`);
  for (const args of [
    'run bad.mjs',
    ...releaseOnly('run maze --set policy=bad.mjs', 'tune bad.mjs --param a=0..1 --target x=1'),
  ]) {
    const { status, stderr } = sweep.runProcess(`${args} --load-timeout 1`, SMALL_HEAP);
    expect([status, stderr]).toEqual([2, expect.stringMatching(`Cannot load bad.mjs: .*${message.source}`)]);
  }
  expect(sweep.list()).toEqual(['bad.mjs']);
});

describe.skipIf(process.platform !== 'linux')('signals', () => {
  const threadsOf = ({ pid }) => {
    try {
      const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
      return children.filter((child) => readFileSync(`/proc/${child}/cmdline`, 'utf8').includes('worker.js'));
    } catch {
      return [];
    }
  };
  const isGone = (pid) => {
    try {
      return /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return true;
    }
  };

  it.each([
    ...releaseOnly(['SIGINT', 'spin(); export default () => ({});']),
    ['SIGINT', 'export default spin;'],
    ...releaseOnly(['SIGTERM', 'export default spin;']),
    ['SIGKILL', 'export default spin;'],
  ])('%s ends a sweep of `%s`, and leaves no thread behind', async (signal, source) => {
    const spin = `import { writeFileSync } from 'node:fs'; function spin() { writeFileSync('spinning', ''); for (;;); }`;
    sweep.write('spin.mjs', `${spin} ${source}`);
    const { child, ended } = sweep.start('run spin.mjs --replicates 9');
    await sweep.until(() => existsSync(sweep.path('spinning')));
    const threads = threadsOf(child);
    child.kill(signal);
    await ended;
    await sweep.until(() => threads.every(isGone));
    expect(threads).not.toEqual([]);
  });

  describe('and a program that a run has started', () => {
    const stateOf = (pid) => /\) (\w) /.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))[1];
    beforeEach(() =>
      sweep.write(
        'starts.mjs',
        `import { execSync } from 'node:child_process';
        export default () => { execSync('sleep 100 & echo $! > draft; mv draft pid; wait'); };`,
      ),
    );
    async function startedProgram() {
      await sweep.until(() => existsSync(sweep.path('pid')));
      return Number(sweep.read('pid'));
    }

    it.each(['--timeout', 'SIGKILL', ...releaseOnly('SIGINT', 'SIGTERM', 'SIGHUP')])(
      'end together at %s',
      async (cause) => {
        const { child, ended } = sweep.start(`run starts.mjs ${cause === '--timeout' ? '--timeout 1' : ''}`);
        const program = await startedProgram();
        if (cause !== '--timeout') child.kill(cause);
        await ended;
        await expect.poll(() => isGone(program), { timeout: 20_000 }).toBe(true);
      },
    );

    it.runIf(isRelease)(
      'are suspended and continued together, and end together while they are suspended',
      async () => {
        // The system ignores Ctrl-Z for a program that no shell controls, so this one gets a shell with job control.
        sweep.write('job.sh', `set -m; "$@" & echo $! > job; exec sleep 100`);
        const args = ['job.sh', process.execPath, sweep.main, 'run', 'starts.mjs'];
        const shell = spawn('bash', args, { cwd: sweep.path(), stdio: 'ignore', detached: true });
        onTestFinished(() => shell.kill());
        const program = await startedProgram();
        const job = Number(sweep.read('job'));
        for (const signal of ['SIGTSTP', 'SIGCONT', 'SIGTSTP']) {
          process.kill(job, signal);
          await sweep.until(() =>
            [job, program].every((pid) => (stateOf(pid) === 'T') === (signal === 'SIGTSTP')),
          );
        }
        process.kill(job, 'SIGKILL');
        await expect.poll(() => isGone(program), { timeout: 20_000 }).toBe(true);
      },
    );
  });

  it.runIf(isRelease).each([1, 2, 3])(
    'give the bytes of an undisturbed sweep, whenever they kill a thread or the program (seed %i)',
    async (seed) => {
      const rng = new Rng(seed);
      const amount = rng.pick(['--replicates 700', '--precision x=0.03']);
      const plan = `run slow.mjs --vary size=1,2 --paired ${amount} --seed ${seed}`;
      sweep.write('slow.mjs', SLOW_MODEL);
      await sweep.run(`${plan} --out whole`);

      let [status, kills] = [null, 0];
      while (status !== 0) {
        const args = existsSync(sweep.path('cut/sweep.json')) ? 'resume cut' : `${plan} --out cut`;
        const { child, ended } = sweep.start(`${args} --workers ${rng.int(1, 3)}`);
        // The last blow of a life is for the program, and any before it for a thread.
        for (let blows = kills < 9 ? rng.int(1, 3) : 0; blows > 0; blows--) {
          await sweep.until(() => threadsOf(child).length > 0 || child.exitCode !== null);
          await setTimeout(rng.int(0, 500));
          const threads = threadsOf(child);
          const [pick, signal] = [rng.float(), rng.pick(['SIGKILL', 'SIGINT'])];
          if (blows === 1) child.kill(signal);
          else if (threads.length > 0) killQuietly(Number(threads[Math.floor(pick * threads.length)]));
          kills++;
        }
        ({ status } = await ended);
        expect([0, 130, null]).toContain(status);
      }
      expect([sweep.files('cut'), kills > 1]).toEqual([sweep.files('whole'), true]);
    },
  );
});

function killQuietly(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has just ended by itself.
  }
}
