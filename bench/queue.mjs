// What runs and batches cost the coordinator and Redis, and so how many workers one sweep can keep busy.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../scripts/free-port.mjs';
import { describeRatios, here, measureSweep, median, rounds } from './measure.mjs';

/** Each cost is the difference between a long sweep and a short one, which leaves out the start and the report. */
const SMALL_RUNS = [75_000, 300_000];
/** The coordinator spends some time each second whatever its load, and one worker would be charged all of it. */
const WORKERS = 2;
const IDLE_RUNS = [2000, 12_000];
const IDLE_WORKERS = 3;
const BATCH_SECONDS = 0.5;

const countBatches = (out) => ({
  batches: readFileSync(join(out, 'journal.jsonl'), 'utf8').split('\n').length - 1,
});

/** What each further run adds to every figure, in three rounds. */
function perRun(plan, sizes, redisSeconds = () => 0) {
  return rounds(3, () => {
    const [short, long] = sizes.map((runs) => {
      const before = redisSeconds();
      return {
        ...measureSweep(`${plan} --replicates ${runs}`, countBatches),
        redis: redisSeconds() - before,
      };
    });
    return Object.fromEntries(
      Object.keys(long).map((name) => [name, (long[name] - short[name]) / (sizes[1] - sizes[0])]),
    );
  });
}

const middle = (results, name) => median(results.map((result) => result[name]));
const micro = (seconds) => `${Number((1e6 * seconds).toPrecision(2))} µs`;
/** At the least: where there is no core to spare, the workers had what the others left. */
const workerSeconds = ({ seconds, cpuSeconds, redis }) => WORKERS * seconds - cpuSeconds - redis;
const aWorker = (results) => micro(median(results.map(workerSeconds)));
const workersFed = (results) => describeRatios(results.map((one) => [workerSeconds(one), one.cpuSeconds]));

const local = perRun(`run zombie --workers ${WORKERS}`, SMALL_RUNS);
console.log(
  `Locally, a small run takes a worker ${aWorker(local)} and the coordinator ${micro(middle(local, 'cpuSeconds'))}: it can feed ${workersFed(local)} workers`,
);

if (spawnSync('redis-server', ['--version']).status === 0) await measureQueue();
else console.log('Left out: redis-server is not installed.');

async function measureQueue() {
  const port = String(await freePort());
  const queue = `--queue redis://127.0.0.1:${port}`;
  const redisSeconds = () =>
    [
      ...execFileSync('redis-cli', ['-p', port, 'info', 'cpu'], { encoding: 'utf8' }).matchAll(
        /^used_cpu_(?:sys|user):(.*)$/gm,
      ),
    ].reduce((sum, [, seconds]) => sum + Number(seconds), 0);

  function withWorkers(count, plan, sizes) {
    const args = [
      here('../apps/sweep/dist/main.js'),
      'worker',
      '--module',
      here('idle.mjs'),
      ...queue.split(' '),
      '--workers=1',
    ];
    const workers = rounds(count, () => spawn(process.execPath, args, { stdio: 'ignore' }));
    try {
      return perRun(`${plan} ${queue}`, sizes, redisSeconds);
    } finally {
      for (const worker of workers) worker.kill();
    }
  }

  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
    cwd: tmpdir(),
  });
  for (let log = ''; !log.includes('Ready to accept');) log += await once(server.stdout, 'data');
  try {
    const small = withWorkers(WORKERS, 'run zombie', SMALL_RUNS);
    console.log(
      `On a queue, ${aWorker(small)}, the coordinator ${micro(middle(small, 'cpuSeconds'))} and Redis ${micro(middle(small, 'redis'))}: it can feed ${workersFed(small)} workers`,
    );
    const idle = withWorkers(IDLE_WORKERS, `run ${here('idle.mjs')}`, IDLE_RUNS);
    const [seconds, coordinator, redis] = ['seconds', 'cpuSeconds', 'redis'].map(
      (name) => middle(idle, name) / middle(idle, 'batches'),
    );
    console.log(
      `${IDLE_WORKERS} workers with nothing to do, on ${availableParallelism()} cores with all else: ${Math.round(1 / seconds)} batches a second, each ${micro(coordinator)} of the coordinator and ${micro(redis)} of Redis`,
    );

    for (const run of [60e-6, 0.01, 1]) {
      const batch = Math.max(run, BATCH_SECONDS);
      const workers = (aBatch, name) => {
        const aRun = Math.max(0, middle(small, name) - aBatch * middle(small, 'batches'));
        return Number((batch / (aBatch + (aRun * batch) / run)).toPrecision(2));
      };
      console.log(
        `  worked out for runs of ${run} s: the coordinator feeds ${workers(coordinator, 'cpuSeconds')} workers, and Redis ${workers(redis, 'redis')}`,
      );
    }
  } finally {
    server.kill();
  }
}
