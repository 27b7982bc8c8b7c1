// How time and memory grow with the agents, the map and the narration.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { describeRatios, here, rounds, usageIn, WITH_USAGE } from './measure.mjs';
import { runSide } from './sides.mjs';
import { WORKLOADS } from './workloads.mjs';

const LADDER = Object.entries({ town: 200, city: 20, million: 2, tenMillion: 1 });
const ladders = rounds(3, () => LADDER.map(([name, runs]) => runSide('ours', WORKLOADS[name], runs).speed));
for (let rung = 1; rung < LADDER.length; rung++) {
  const ratio = describeRatios(ladders.map((speeds) => [speeds[rung - 1], speeds[rung]]));
  console.log(`An agent-step of ${LADDER[rung][0]} takes ${ratio} × one of ${LADDER[rung - 1][0]}`);
}

const { megabytes } = runSide('ours', WORKLOADS.wilderness, 1);
console.log(`1,000 agents on 30,000 × 30,000: ${Math.round(megabytes)} MB`);

for (const timesteps of [1, 3]) {
  const { read, megabytes } = await narrateIntoSlowPipe(timesteps);
  console.log(
    `million, timesteps 1 to ${timesteps}: ${Math.round(read / 2 ** 20)} MB of narration into a slow pipe, ${Math.round(megabytes)} MB`,
  );
}

/** The reader rests after every chunk, which holds it well below the rate at which the program can write. */
async function narrateIntoSlowPipe(timesteps) {
  const [humans, zombies, , ...rest] = WORKLOADS.million;
  const set = ['width', 'height', 'food', 'water', 'medkits'].map((name, at) => `--set=${name}=${rest[at]}`);
  const args = [here('../apps/cli/dist/main.js'), 'zombie', humans, zombies, timesteps, '--seed=1', ...set];
  const program = spawn(process.execPath, [...WITH_USAGE, ...args.map(String)]);
  const closed = once(program, 'close');
  let [read, stderr] = [0, ''];
  program.stderr.on('data', (text) => {
    stderr += text;
  });
  for await (const chunk of program.stdout) {
    read += chunk.length;
    await setTimeout(20);
  }
  await closed;
  return { read, ...usageIn(stderr) };
}
