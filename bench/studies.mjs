// How right the studies are: sensitivity beside SALib, and how often a fit's intervals hold the truth.
import { Rng } from '@sims/core';
import { fit, sensitivity } from '@sims/experiment';
import { zombie } from '@sims/zombie-sim';
import { spawnSync } from 'node:child_process';
import { here, mean, seeds } from './measure.mjs';

const [SAMPLES, SEEDS, TRIALS] = [4096, 20, 40];
const ISHIGAMI = [0.3139, 0.4424, 0, 0.5576, 0.4424, 0.2437];
const errorOf = (rows) =>
  Math.sqrt(mean(rows.flatMap((row) => row.map((index, at) => (index - ISHIGAMI[at]) ** 2))));

const turn = { low: -Math.PI, high: Math.PI };
const study = {
  model: here('ishigami.mjs'),
  params: { x1: turn, x2: turn, x3: turn },
  metric: ['y'],
  samples: SAMPLES,
};
const ours = [];
for (const seed of seeds(SEEDS)) {
  const { y } = (await sensitivity({ ...study, seed })).indices;
  ours.push(['first', 'total'].flatMap((share) => ['x1', 'x2', 'x3'].map((name) => y[name][share])));
}
console.log(
  `Ishigami, ${SAMPLES} samples, ${SEEDS} seeds: a root-mean-square error of ${errorOf(ours).toFixed(4)}.`,
);
const peer = spawnSync(
  process.env.SIMS_PYTHON ?? 'python3',
  [here('baselines/ishigami_salib.py'), SAMPLES, SEEDS],
  { encoding: 'utf8' },
);
if (peer.status === 0) {
  const theirs = errorOf(
    peer.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  console.log(
    `SALib's is ${theirs.toFixed(4)}, so ours is ${(errorOf(ours) / theirs).toFixed(2)} times that.`,
  );
} else console.log('SALib is left out: it needs the Python package SALib.');

const catalog = { zombie: [{ url: import.meta.resolve('@sims/zombie-sim'), exportName: 'zombie' }] };
const params = { biteChance: { low: 0, high: 1 }, zombieRange: { low: 0, high: 10 } };

async function fitOutbreak(set, seed) {
  const rng = new Rng(seed, 'truth');
  const truth = { biteChance: rng.between(0.3, 0.95), zombieRange: rng.int(1, 8) };
  const run = zombie.create({ seed: `data ${seed}`, params: { ...set, ...truth } });
  const observed = Array.from(run.follow(), () => run.metrics()).map(
    ({ steps, finalHumans, finalZombies }) => ({ step: steps, finalHumans, finalZombies }),
  );
  const start = performance.now();
  const answer = await fit({ model: 'zombie', set, params, observed, seed }, { catalog });
  return { truth, ...answer, seconds: (performance.now() - start) / 1000 };
}

// The same crowding twice: a larger outbreak has less noise, and so says more.
for (const set of [
  { humans: 300, zombies: 15, width: 60, height: 60 },
  { humans: 2000, zombies: 100, width: 155, height: 155 },
]) {
  const fits = [];
  for (const seed of seeds(TRIALS)) fits.push(await fitOutbreak(set, seed));
  console.log(`Fits to ${set.humans} humans:`);
  for (const [name, range] of Object.entries(params)) {
    const held = fits.filter(
      ({ truth, params: { [name]: found } }) => found.low <= truth[name] && truth[name] <= found.high,
    );
    const width = mean(
      fits.map(({ params: { [name]: found } }) => (found.high - found.low) / (range.high - range.low)),
    );
    console.log(
      `${name}: the interval holds the truth in ${held.length} of ${TRIALS} fits, and is ${width.toFixed(2)} of the range.`,
    );
  }
  const slowest = Math.max(...fits.map(({ seconds }) => seconds));
  console.log(
    `The slowest fit takes ${slowest.toFixed(1)} s. ${fits.filter(({ far }) => far.length > 0).length} find the data far.`,
  );
}
