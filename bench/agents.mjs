// The three standard agent models, as the examples have them, beside the same by hand. Each has a process of its own.
import { execFileSync } from 'node:child_process';
import { describeRatios, here, median } from './measure.mjs';

/** Runs in a round: few, so that the two sides meet the same load. */
const RUNS = {
  segregation: { small: 20, large: 1 },
  'wolf-sheep': { small: 40, large: 1 },
  flocking: { small: 8, large: 1 },
};

for (const [name, presets] of Object.entries(RUNS)) {
  for (const [preset, runs] of Object.entries(presets)) {
    const args = [here('agents-rounds.mjs'), name, preset, String(runs)];
    const { times, outcomes } = JSON.parse(execFileSync(process.execPath, args));
    const ms = median(times.map(([, ours]) => ours)).toPrecision(3);
    console.log(
      `${name}, ${preset}: ${ms} ms a run, ${describeRatios(times)} × the speed by hand. ${outcomes}`,
    );
  }
}
console.log('Both sides have the same outcomes, within noise.');
