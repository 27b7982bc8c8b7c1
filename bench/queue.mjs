// A sweep on a queue beside the same on local threads, and what a batch costs the coordinator and Redis.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../scripts/free-port.mjs';
import { describeRatios, here, measureSweep, rounds } from './measure.mjs';

const RUNS = 200_000;
const PLAN = `run zombie --replicates ${RUNS}`;
const countBatches = (out) => ({
  batches: readFileSync(join(out, 'journal.jsonl'), 'utf8').split('\n').length - 1,
});

if (spawnSync('redis-server', ['--version']).status === 0) await compare();
else console.log('Left out: redis-server is not installed.');

async function compare() {
  const port = String(await freePort());
  const address = `redis://127.0.0.1:${port}`;
  const ask = (...words) => execFileSync('redis-cli', ['-p', port, ...words], { encoding: 'utf8' });
  const redisSeconds = () =>
    [...ask('info', 'cpu').matchAll(/^used_cpu_(?:sys|user):(.*)$/gm)].reduce(
      (sum, [, seconds]) => sum + Number(seconds),
      0,
    );

  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
    cwd: tmpdir(),
  });
  for (let log = ''; !log.includes('Ready to accept');) log += await once(server.stdout, 'data');
  const worker = spawn(process.execPath, [here('../apps/sweep/dist/main.js'), 'worker', '--queue', address], {
    stdio: 'ignore',
  });
  try {
    const results = rounds(3, () => {
      const local = measureSweep(PLAN);
      const before = redisSeconds();
      return {
        local,
        queued: measureSweep(`${PLAN} --queue ${address}`, countBatches),
        redis: redisSeconds() - before,
      };
    });
    console.log(
      `Queue ÷ local, on ${availableParallelism()} threads: ${describeRatios(results.map(({ local, queued }) => [local.seconds, queued.seconds]))}`,
    );

    // A sweep of a few runs shows what starting and the report cost, which no batch is to blame for.
    const fixed = measureSweep(`run zombie --replicates 10 --queue ${address}`);
    const { queued, redis } = results.at(-1);
    const each = (seconds) => `${((1000 * seconds) / queued.batches).toPrecision(2)} ms`;
    const size = Math.round(RUNS / queued.batches);
    console.log(
      `A batch of ${size} runs costs the coordinator ${each(queued.cpuSeconds - fixed.cpuSeconds)} of CPU, its CSV rows included, and Redis ${each(redis)}.`,
    );
  } finally {
    worker.kill();
    server.kill();
  }
}
