// Steps a second of `sims env`, through a real pipe, to a client that waits for each answer and plays at random.
import { Rng } from '@sims/core';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { here } from './measure.mjs';

const WARM_UP_STEPS = 2000;
const STEPS = 10_000;

for (const model of ['maze', 'halloween']) {
  const server = spawn(process.execPath, [here('../apps/cli/dist/main.js'), 'env', model], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const ask = async (request) => {
    server.stdin.write(`${JSON.stringify(request)}\n`);
    const answer = JSON.parse((await lines.next()).value);
    if (answer.error) throw new Error(answer.error.message);
    return answer;
  };
  const rng = new Rng(1);
  const play = async (steps) => {
    let answer = { done: true };
    for (let step = 0; step < steps; step++) {
      while (answer.done) answer = await ask({ reset: { seed: rng.seed() } });
      answer = await ask({ step: rng.pick(answer.actions) });
    }
  };

  await play(WARM_UP_STEPS);
  const start = performance.now();
  await play(STEPS);
  const seconds = (performance.now() - start) / 1000;
  server.stdin.end();
  await once(server, 'exit');
  console.log(`sims env ${model}: ${Math.round(STEPS / seconds)} steps a second, resets included`);
}
