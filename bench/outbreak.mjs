// Our engine behind the baselines' command line, through the public `create` and `play`, set-up included.
// With --step it calls `step` for each timestep.
// node outbreak.mjs [--step] humans zombies timesteps width height food water medkits runs
import { zombie } from '@sims/zombie-sim';

const isStepped = process.argv[2] === '--step';
const [humans, zombies, timesteps, width, height, food, water, medkits, runs] = process.argv
  .slice(isStepped ? 3 : 2)
  .map(Number);
const workload = { humans, zombies, timesteps, width, height, food, water, medkits };
const { SIMS_VARIANT: variant } = process.env;
const [model, more] = variant ? (await import('./variants.mjs')).VARIANTS[variant](workload) : [zombie, {}];
const params = { ...workload, ...more };
const totals = { finalHumans: 0, finalZombies: 0, agentSteps: 0 };
const squares = [0, 0];

const start = performance.now();
for (let seed = 0; seed < runs; seed++) {
  const outbreak = model.create({ seed, params });
  if (isStepped) while (!outbreak.done) outbreak.step();
  else outbreak.play();
  const metrics = outbreak.metrics();
  totals.finalHumans += metrics.finalHumans / runs;
  totals.finalZombies += metrics.finalZombies / runs;
  totals.agentSteps += metrics.agentSteps;
  squares[0] += metrics.finalHumans ** 2 / runs;
  squares[1] += metrics.finalZombies ** 2 / runs;
}
const seconds = (performance.now() - start) / 1000;
const spread = [totals.finalHumans, totals.finalZombies].map((mean, at) =>
  Math.sqrt(squares[at] - mean ** 2),
);
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ runs, ...totals, spread, seconds, megabytes }));
