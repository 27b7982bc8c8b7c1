// Our engine in turn with its peers, and whether they all tell the same story.
import { describeRatios, median, rounds } from './measure.mjs';
import { installed, runSide } from './sides.mjs';
import { WORKLOADS } from './workloads.mjs';

const ROUNDS = 3;
/** Runs for each side: enough for a second or more. */
const RUNS = {
  small: { ours: 100_000, stepped: 100_000, C: 100_000, AgentScript: 1000, flocc: 200, Mesa: 300 },
  town: { ours: 200, stepped: 200, C: 200, AgentScript: 1, flocc: 1, Mesa: 1 },
  million: { ours: 1, stepped: 1, C: 1 },
};
const MOST_STANDARD_ERRORS = 4.5;

const sides = installed('ours', 'stepped', 'C', 'AgentScript', 'flocc', 'Mesa');
let spread;
for (const [name, runs] of Object.entries(RUNS)) {
  const entrants = sides.filter((side) => side in runs);
  const results = rounds(ROUNDS, () =>
    Object.fromEntries(entrants.map((side) => [side, runSide(side, WORKLOADS[name], runs[side])])),
  );
  const { ours } = results[0];
  const millions = (side) => (median(results.map((round) => round[side].speed)) / 1e6).toPrecision(3);
  // One run shows no spread. At one density, variance grows in step with the agents: 100 times the town's.
  spread = ours.runs > 1 ? ours.spread : spread.map((sd) => 10 * sd);

  const peers = entrants.slice(2);
  for (const [way, call] of [
    ['ours', 'play()'],
    ['stepped', 'step()'],
  ]) {
    const memory = Math.round(Math.max(...results.map((round) => round[way].megabytes)));
    console.log(`${name}, by ${call}: ${millions(way)} million agent-steps a second, at most ${memory} MB`);
    for (const side of peers) {
      const ratio = describeRatios(results.map((round) => [round[way].speed, round[side].speed]));
      console.log(`  ${ratio} × ${side}, which does ${millions(side)}`);
    }
  }
  for (const side of entrants.slice(1)) requireSamePopulations(ours, results[0][side], side);
}
console.log('All sides end with the same populations, within noise.');

function requireSamePopulations(ours, theirs, side) {
  ['finalHumans', 'finalZombies'].forEach((metric, index) => {
    const standardError = spread[index] * Math.sqrt(1 / ours.runs + 1 / theirs.runs);
    if (Math.abs(ours[metric] - theirs[metric]) <= MOST_STANDARD_ERRORS * standardError) return;
    throw new Error(`${side} ends with ${theirs[metric]} ${metric}, and we with ${ours[metric]}.`);
  });
}
