import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:tls';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { freePort } from '../../../scripts/free-port.mjs';
import { version } from '../package.json';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { hasRedis, startRedis } from './redis';
import { SLOW_MODEL, TRACED, useSweep } from './sweep';

const sweep = useSweep();
const PASSWORD = 'open@sesame';
const PLAN = 'run slow.mjs --vary size=1,2 --paired --replicates 900 --seed 1';

if (!hasRedis)
  process.stderr.write('The tests of the queue are left out, because redis-server is not installed.\n');

describe.skipIf(!hasRedis)('on a queue', () => {
  let port, redis, env, started;
  const local = new Map();

  beforeEach(async () => {
    port = await freePort();
    redis = await startRedis(port, PASSWORD);
    env = { ...process.env, SIMS_QUEUE: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}` };
    started = [];
    sweep.write('slow.mjs', SLOW_MODEL);
  });

  afterEach(async () => {
    for (const { child } of started) child.kill('SIGKILL');
    const outputs = await Promise.all(started.map(({ ended }) => ended));
    await redis.kill();
    expect(JSON.stringify(outputs)).not.toContain('sesame');
  });

  const start = (args) => started[started.push(sweep.start(args, { env })) - 1];
  const worker = (args = '--module slow.mjs') => start(`worker --workers 1 ${args}`);
  const says = ({ output }, text) => sweep.until(() => output.stderr.includes(text));
  const keeps = (folder, runs) => sweep.until(() => sweep.runsKept(folder) >= runs);

  async function expectLocalBytes({ ended }, folder, plan = PLAN) {
    expect(await ended).toMatchObject({ status: 0 });
    if (!local.has(plan)) {
      await sweep.run(`${plan} --workers 4 --out local-${folder}`);
      local.set(plan, sweep.files(`local-${folder}`));
    }
    expect(sweep.files(folder)).toEqual(local.get(plan));
    expect(
      sweep
        .list(folder)
        .map((name) => sweep.read(`${folder}/${name}`))
        .join(),
    ).not.toContain('sesame');
  }

  async function expectNothingLeft() {
    // Workers take a moment to notice the end, and to remove BullMQ's own two markers.
    expect(
      redis
        .ask('keys', '*')
        .split('\n')
        .filter((key) => !/^$|:(meta|stalled-check)$/.test(key)),
    ).toEqual([]);
    await sweep.until(() => redis.ask('dbsize') === '0');
  }

  it('gives the local bytes for a stock model', async () => {
    const plan = `run zombie --vary humans=5,10 --paired --metric left=finalHumans/humans --replicates ${isRelease ? 900 : 90} --seed 1`;
    worker('');
    await expectLocalBytes(start(`${plan} --queue --out q`), 'q', plan);
  });

  it.runIf(isRelease)(
    'says that it waits for a worker, and survives one that is killed in the middle of a batch',
    async () => {
      const coordinator = start(`${PLAN} --queue --out q`);
      await says(coordinator, `Start one with: sims-sweep worker --queue redis://127.0.0.1:${port}`);
      const doomed = worker();
      await keeps('q', 200);
      doomed.child.kill('SIGKILL');
      worker();
      await expectLocalBytes(coordinator, 'q');
      await expectNothingLeft();
    },
  );

  it.runIf(isRelease)('counts a batch once when a frozen worker wakes and delivers it too', async () => {
    const [coordinator, sleeper] = [start(`${PLAN} --queue --out q`), worker()];
    await keeps('q', 100);
    sleeper.child.kill('SIGSTOP');
    const [kept, other] = [sweep.runsKept('q'), worker()];
    // The journal is in order, so it gets this far only once the frozen batches have gone to the other.
    await keeps('q', kept + 700);
    other.child.kill('SIGINT');
    sleeper.child.kill('SIGCONT');
    await sweep.until(() => coordinator.child.exitCode !== null);
    expect([sweep.runsMade() > 1800, sweep.runsKept('q'), (await other.ended).status]).toEqual([
      true,
      1800,
      130,
    ]);
    await expectLocalBytes(coordinator, 'q');
    await expectNothingLeft();
  });

  it.runIf(isRelease)('goes on after the coordinator is killed', async () => {
    const [coordinator] = [start(`${PLAN} --queue --out q`), worker()];
    await keeps('q', 200);
    coordinator.child.kill('SIGKILL');
    await coordinator.ended;
    await expectLocalBytes(start('resume q --queue'), 'q');
    await expectNothingLeft();
  });

  it.runIf(isRelease)('goes on after Redis restarts with its data gone', async () => {
    const [coordinator] = [start(`${PLAN} --queue --out q`), worker()];
    await keeps('q', 200);
    await redis.kill();
    await says(coordinator, 'Lost the queue');
    redis = await startRedis(port, PASSWORD);
    await expectLocalBytes(coordinator, 'q');
    await expectNothingLeft();
  });

  it.runIf(isRelease)('shares the server and the workers between sweeps, one with --precision', async () => {
    const other = 'run maze --vary policy=random,greedy --precision won=0.02 --seed 2';
    const [first, second] = [
      start(`${PLAN} --queue --out a`),
      start(`${other} --queue ${env.SIMS_QUEUE} --out b`),
      worker(),
      worker(),
    ];
    await expectLocalBytes(first, 'a');
    await expectLocalBytes(second, 'b', other);
    await expectNothingLeft();
  });

  it.runIf(isRelease)('moves from the queue to local threads, and back', async () => {
    worker();
    for (const [args, runs] of [
      [`${PLAN} --queue --out q`, 200],
      ['resume q --workers 1', 200],
    ]) {
      const [goal, part] = [sweep.runsKept('q') + runs, start(args)];
      await keeps('q', goal);
      part.child.kill('SIGINT');
      expect((await part.ended).status).toBe(130);
    }
    await expectLocalBytes(start('resume q --queue'), 'q');
  });

  it.runIf(isRelease)(
    'has workers decline what they were not given, and load no path from the queue',
    async () => {
      mkdirSync(sweep.path('other'));
      sweep.write('other/slow.mjs', `${SLOW_MODEL}\n`);
      sweep.write('trap.mjs', `import { writeFileSync } from 'node:fs'; writeFileSync('sprung', '');`);
      const sha256 = execFileSync('sha256sum', [sweep.path('trap.mjs')], { encoding: 'utf8' }).slice(0, 64);
      const notices = {
        trap: { model: { path: sweep.path('trap.mjs'), sha256 }, policies: [] },
        rules: { model: { id: 'maze', rulesVersion: 99 }, policies: [] },
        policy: { model: { id: 'maze', rulesVersion: 1 }, policies: [{ name: 'best', version: 99 }] },
      };
      for (const [name, needs] of Object.entries(notices)) {
        redis.ask('set', `sims:sweep-${name}:notice`, JSON.stringify({ version, needs }));
        redis.ask('sadd', 'sims:sweeps', `sweep-${name}`);
      }
      const [coordinator, stranger] = [start(`${PLAN} --queue --out q`), worker('--module other/slow.mjs')];
      await says(coordinator, '"slow.mjs" is not the same as the copy here');
      for (const reason of [
        '"trap.mjs" is not among the modules',
        'version 99 of the maze rules',
        'version 99 of the policy best',
      ])
        await says(stranger, reason);
      expect([sweep.runsKept('q'), existsSync(sweep.path('sprung'))]).toEqual([0, false]);
    },
  );

  it.runIf(isRelease)(
    'gives error rows for runs that fill the memory or exit, and the worker lives on',
    async () => {
      const fault =
        'if (n === 2) process.exit(); for (const all = []; n === 3; ) all.push(new Array(1e5).fill(0.5));';
      sweep.write('faulty.mjs', `export default ({ n }) => { ${fault} return { x: n }; };`);
      env = { ...env, NODE_OPTIONS: '--max-old-space-size=96' };
      const { child } = worker('--module faulty.mjs');
      expect(await start('run faulty.mjs --vary n=1..5 --queue --out q').ended).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('2 runs failed'),
      });
      expect(child.exitCode).toBeNull();
    },
  );

  it.runIf(isRelease).each(['SIGINT', 'SIGKILL'])(
    "takes an endless run off the worker's thread after %s ends its sweep",
    async (signal) => {
      sweep.write(
        'slow.mjs',
        SLOW_MODEL.replace('return', `if (size === 0) for (appendFileSync('spinning', ''); ; ); return`),
      );
      // The coordinator's own few runs miss the second point.
      const [endless] = [start('run slow.mjs --vary size=-1..999 --queue --out q'), worker()];
      await sweep.until(() => existsSync(sweep.path('spinning')));
      endless.child.kill(signal);
      await endless.ended;
      rmSync(sweep.path('q'), { recursive: true });
      expect((await start('run slow.mjs --replicates 20 --queue --out q').ended).status).toBe(0);
    },
  );

  it.runIf(isRelease)('has a worker decline a module that gives other runs on its machine', async () => {
    sweep.write('rate.mjs', 'export default () => ({ x: Number(process.env.RATE ?? 1) });');
    const coordinator = start('run rate.mjs --replicates 9 --queue --json');
    started.push(sweep.start('worker --workers 1 --module rate.mjs', { env: { ...env, RATE: '100' } }));
    await says(coordinator, 'gave x = 1, and now gives 100');
    worker('--module rate.mjs');
    expect((await coordinator.ended).status).toBe(0);
    expect(sweep.read('out/rate-001/runs.csv').match(/,1,\n/g)).toHaveLength(9);
  });

  it.runIf(isRelease)('has a worker decline a module whose import differs', async () => {
    for (const folder of ['.', 'other']) {
      mkdirSync(sweep.path(folder), { recursive: true });
      sweep.write(`${folder}/model.mjs`, `import x from './x.mjs'; export default () => ({ x });`);
      sweep.write(`${folder}/x.mjs`, `export default ${folder.length};`);
    }
    const coordinator = start('run model.mjs --queue --out q');
    worker('--module other/model.mjs');
    await says(coordinator, 'imports a file that is not');
    worker('--module model.mjs');
    expect([(await coordinator.ended).status, sweep.read('q/runs.csv')]).toEqual([
      0,
      expect.stringMatching(/,1,\n$/),
    ]);
  });

  it.runIf(isRelease).each(['-info', '-eval', '-evalsha', '-bzpopmin', '-smembers'])(
    'has a worker exit 1 when its user has %s',
    async (right) => {
      redis.ask('acl', 'setuser', 'limited', 'on', '>sesame', '~*', '&*', '+@all', right);
      const [coordinator, limited] = [
        start(`${PLAN} --queue --out q`),
        worker(`--module slow.mjs --queue redis://limited:sesame@127.0.0.1:${port}`),
      ];
      expect(await limited.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('NOPERM') });
      coordinator.child.kill('SIGINT');
    },
  );

  it.runIf(isRelease)(
    'names its database in the command for a worker, and refuses one that is not there',
    async () => {
      await says(
        start(`${PLAN} --queue ${env.SIMS_QUEUE}/3 --out q`),
        `worker --queue redis://127.0.0.1:${port}/3 `,
      );
      expect(await start(`${PLAN} --queue ${env.SIMS_QUEUE}/99`).ended).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('DB index is out of range'),
      });
    },
  );

  it.runIf(isRelease)('refuses a Redis Cluster', async () => {
    await redis.kill();
    const cluster = [
      '--cluster-enabled',
      'yes',
      '--cluster-port',
      await freePort(),
      '--cluster-config-file',
      sweep.path('nodes.conf'),
    ];
    redis = await startRedis(port, PASSWORD, cluster);
    expect(await worker().ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Redis Cluster'),
    });
  });

  it.runIf(isRelease)("sends the server's name over TLS", async () => {
    const names = [];
    const SNICallback = (name, answer) => answer(new Error(String(names.push(name))));
    const server = createServer({ SNICallback }).listen(await freePort(), 'localhost');
    await once(server, 'listening');
    await worker(`--queue rediss://localhost:${server.address().port}`).ended;
    server.close();
    expect(names).toEqual(['localhost']);
  });

  it.runIf(isRelease)('works over TLS', async () => {
    const [key, cert, tlsPort] = [sweep.path('key.pem'), sweep.path('cert.pem'), await freePort()];
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
    await redis.kill();
    redis = await startRedis(port, PASSWORD, [
      '--tls-port',
      tlsPort,
      '--tls-cert-file',
      cert,
      '--tls-key-file',
      key,
      '--tls-auth-clients',
      'no',
    ]);
    env = {
      ...env,
      SIMS_QUEUE: env.SIMS_QUEUE.replace('redis', 'rediss').replace(port, tlsPort),
      NODE_EXTRA_CA_CERTS: cert,
    };
    const plan = 'run zombie --replicates 50 --seed 1';
    worker('');
    await expectLocalBytes(start(`${plan} --queue --out q`), 'q', plan);
  });

  it.runIf(isRelease)('has a worker name a version that is not its own', async () => {
    const notices = {
      newer: { version: '99.0.0' },
      older: { model: { id: 'maze', rulesVersion: 1 }, policies: [] },
    };
    for (const [name, notice] of Object.entries(notices)) {
      redis.ask('set', `sims:sweep-${name}:notice`, JSON.stringify(notice));
      redis.ask('sadd', 'sims:sweeps', `sweep-${name}`);
    }
    const stranger = worker('');
    for (const other of ['Sims 99.0.0', 'an older Sims'])
      await says(stranger, `is from ${other}, and this worker is Sims ${version}`);
    expect(stranger.output.stderr).not.toContain('Working for');
  });

  it.runIf(isRelease)('gives the same series and counts', async () => {
    const coordinator = start(`${TRACED} --queue --out q`);
    worker('');
    await expectLocalBytes(coordinator, 'q', TRACED);
  });

  it.runIf(isRelease)('gives a study of several rounds the same answer', async () => {
    const study =
      'tune zombie --param biteChance=0..1 --param zombies=1..9 --target turned=9 --tolerance 1 --seed 1 --json';
    worker('');
    const { status, stdout } = await start(`${study} --queue`).ended;
    expect([status, JSON.parse(stdout)]).toEqual([0, await sweep.json(study)]);
    await expectNothingLeft();
  });

  it('fails at once, without the password, when the server is missing or refuses', async () => {
    for (const [args, status, message] of [
      [`${PLAN} --debug --queue redis://:sesame@127.0.0.1:${port}`, 1, /WRONGPASS/],
      ...releaseOnly(
        [
          `${PLAN} --queue redis://:sesame@127.0.0.1:${await freePort()}`,
          1,
          /Cannot use the queue at redis:\/\/127.0.0.1:\d+: connect ECONNREFUSED/,
        ],
        [`worker --queue redis://:sesame@127.0.0.1:${await freePort()}`, 1, /ECONNREFUSED/],
        [`${PLAN} --queue sesame`, 2, /address is redis:/],
      ),
      [`--queue=redis://:sesame@127.0.0.1:${port}`, 2, /unknown option/],
    ]) {
      expect(await start(args).ended).toMatchObject({ status, stderr: expect.stringMatching(message) });
    }
    expect(sweep.list()).toEqual(['slow.mjs']);
  });
});

it.runIf(isRelease)('loads BullMQ only when a queue is asked for', () => {
  sweep.write(
    'spy.cjs',
    `process.on('exit', () => console.error('loaded:', Object.keys(require.cache).some((path) => /bullmq|ioredis/.test(path))));`,
  );
  const env = { ...process.env, NODE_OPTIONS: '--require ./spy.cjs' };
  expect(sweep.runProcess('run zombie', { env }).stderr).not.toContain('loaded: true');
  expect(sweep.runProcess('run zombie --queue nowhere', { env }).stderr).toContain('loaded: true');
});
