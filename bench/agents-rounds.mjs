// node agents-rounds.mjs MODEL PRESET RUNS: the milliseconds of a run by hand and with the library, round by round.
import { compareOutcomes } from './agents-outcomes.mjs';
import { SKETCHES } from './baselines/agents.mjs';
import { rounds, seeds, timed } from './measure.mjs';

const WARM_UP_ROUNDS = 6;
const ROUNDS = 101;

const [name, preset] = process.argv.slice(2);
const runs = Number(process.argv[4]);
const { default: model } = await import(`@sims/examples/${name}`);
const sides = [
  (seed) => SKETCHES[name].run(SKETCHES[name][preset], seed),
  (seed) => model.create({ seed, preset }).play().metrics(),
];

const results = rounds(WARM_UP_ROUNDS + ROUNDS, (_, round) =>
  sides.map((play) => timed(() => seeds(runs).map((seed) => play(round * runs + seed)))),
);
const times = results.slice(WARM_UP_ROUNDS).map((pair) => pair.map(({ ms }) => ms / runs));
const [theirs, ours] = sides.map((_, side) => results.flatMap((pair) => pair[side].result));
console.log(JSON.stringify({ times, outcomes: compareOutcomes(ours, theirs) }));
