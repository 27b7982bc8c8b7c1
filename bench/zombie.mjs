// Runs our engine in turn with the C baseline, and prints the ratio of their median speeds.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { here, median } from './measure.mjs';

const ROUNDS = 5;
const WORKLOADS = {
  small: '30 5 30 40 40 10 10 5 30000',
  town: '10000 1000 30 700 700 3000 3000 1500 100',
  million: '1000000 100000 30 7000 7000 300000 300000 150000 1',
};

const speed = ({ agentSteps, seconds }) => agentSteps / seconds / 1e6;
const measure = (program, args) => JSON.parse(execFileSync(program, args));

mkdirSync(here('../.cache'), { recursive: true });
const baseline = here('../.cache/zombie-c');
execFileSync('cc', ['-O3', '-march=native', here('baselines/zombie.c'), '-o', baseline, '-lm']);

console.log(
  `Million agent-steps a second, median of ${ROUNDS} rounds, with the least and greatest ratio of a round`,
);
for (const [name, workload] of Object.entries(WORKLOADS)) {
  const args = workload.split(' ');
  const rounds = Array.from({ length: ROUNDS }, () => ({
    c: measure(baseline, args),
    ours: measure(process.execPath, [here('outbreak.mjs'), ...args]),
  }));
  const [c, ours] = ['c', 'ours'].map((side) => median(rounds.map((round) => speed(round[side]))));
  const ratios = rounds.map((round) => speed(round.ours) / speed(round.c));
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  const memory = `${Math.round(rounds[0].ours.megabytes)} MB`;
  console.log(
    `${name.padEnd(8)} C ${c.toFixed(1)}, ours ${ours.toFixed(1)}: ${(ours / c).toFixed(2)} × C (${spread}), ${memory}`,
  );
}
