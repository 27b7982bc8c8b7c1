// How time and memory grow with the agents: wolves and sheep, as dense as in the large standard model.
import { execFileSync } from 'node:child_process';
import { here } from './measure.mjs';

/** Sheep at the start, and runs. */
const LADDER = [
  [10_000, 30],
  [100_000, 3],
  [1_000_000, 1],
];

for (const [sheep, runs] of LADDER) {
  const args = ['--expose-gc', here('sheep-runs.mjs'), String(sheep), String(runs)];
  const { ms, msByHand, turns, animals, bytes } = JSON.parse(execFileSync(process.execPath, args));
  const time = `${Math.round(ms)} ms, or ${Math.round((ms * 1e6) / turns)} ns an animal's turn`;
  const byHand = `${Math.round((msByHand * 1e6) / turns)} ns by hand`;
  const memory = `${(bytes / 1e6).toPrecision(3)} MB, or ${Math.round(bytes / animals)} bytes an animal`;
  console.log(
    `${sheep.toLocaleString('en')} sheep, set-up and 10 steps: ${time}, and ${byHand}; ${memory}, with its share of the map`,
  );
}
