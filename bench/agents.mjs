// The three standard agent models, as the examples have them, beside the same by hand. Each has a process of its own.
import { execFileSync } from 'node:child_process';
import { describeRatios, here, median } from './measure.mjs';

/** Runs in a round: enough for a twentieth of a second or more. */
const RUNS = {
  segregation: { small: 60, large: 4 },
  'wolf-sheep': { small: 200, large: 4 },
  flocking: { small: 20, large: 2 },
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
