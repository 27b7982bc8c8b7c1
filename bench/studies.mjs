// How right sensitivity is, beside SALib.
import { sensitivity } from '@sims/experiment';
import { spawnSync } from 'node:child_process';
import { here, mean, seeds } from './measure.mjs';

const [SAMPLES, SEEDS] = [4096, 20];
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
