// node --expose-gc sheep-runs.mjs SHEEP RUNS: the median run's time, ours and by hand, and the memory that ours holds
// at its end.
import wolfSheep from '@sims/examples/wolf-sheep';
import { SKETCHES } from './baselines/agents.mjs';
import { median, seeds, timed } from './measure.mjs';

const CELLS_PER_SHEEP = 10;
const STEPS = 10;

const [sheep, runs] = process.argv.slice(2).map(Number);
const size = Math.round(Math.sqrt(CELLS_PER_SHEEP * sheep));
const params = { size, initialSheep: sheep, initialWolves: sheep / 2, steps: STEPS };
const animalsIn = (run) => run.metrics().sheep + run.metrics().wolves;

function play(seed) {
  const run = wolfSheep.create({ seed, preset: 'large', params });
  let turns = 0;
  for (; !run.done; run.step()) turns += animalsIn(run);
  return { run, turns };
}

function bytesInUse() {
  // The memory of typed arrays is given back by the collection after the one that finds them dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const sketch = SKETCHES['wolf-sheep'];
const setting = [size, sheep, sheep / 2, ...sketch.large.slice(3), STEPS];
const msByHand = median(seeds(runs).map((seed) => timed(() => sketch.run(setting, seed)).ms));

const before = bytesInUse();
let last;
const times = seeds(runs).map((seed) => {
  const { result, ms } = timed(() => play(seed));
  last = result;
  return ms;
});
const bytes = bytesInUse() - before;
console.log(
  JSON.stringify({ ms: median(times), msByHand, turns: last.turns, animals: animalsIn(last.run), bytes }),
);
