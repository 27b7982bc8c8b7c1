import { checkModel } from '@sims/core/testing';
import { useProgram } from '@sims/terminal/test-program';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { compareOutcomes } from '../../bench/agents-outcomes.mjs';
import { SKETCHES } from '../../bench/baselines/agents.mjs';
import { isRelease, releaseOnly } from '../../scripts/tier.mjs';
import epidemic from '../dist/epidemic.js';
import flocking from '../dist/flocking.js';
import segregation from '../dist/segregation.js';
import wolfSheep from '../dist/wolf-sheep.js';
import { meansOf } from './means-of';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const sourceOf = ({ id }) => fileURLToPath(new URL(`../src/${id}.ts`, import.meta.url));

const steps = isRelease ? 10 : 3;
/** Each with parameters that keep it short, and a parameter that raises a metric. */
const EXAMPLES = [
  {
    model: wolfSheep,
    params: { size: 8, initialSheep: 20, initialWolves: 5, steps },
    vary: 'regrowth=50,1',
    metric: 'sheep',
  },
  { model: segregation, params: { size: 8, households: 40, steps }, vary: 'needs=8,2', metric: 'happy' },
  { model: flocking, params: { size: 20, birds: 20, steps }, vary: 'match=0,1', metric: 'alignment' },
  { model: epidemic, params: { people: 20, steps }, vary: 'spread=0.5,0', metric: 'susceptible' },
];

it.for(EXAMPLES)('$model.id keeps the contract, and forks by copy', ({ model, params }) =>
  checkModel(model, { params, seeds: isRelease ? [1, 2] : [1] }),
);

it.for([
  { model: segregation, preset: 'small', runs: isRelease ? 100 : 10 },
  { model: wolfSheep, preset: 'small', runs: isRelease ? 300 : 20 },
  { model: flocking, preset: 'small', runs: isRelease ? 60 : 5 },
  ...releaseOnly(...[segregation, wolfSheep, flocking].map((model) => ({ model, preset: 'large', runs: 8 }))),
])('$model.id, $preset, ends as the same rules by hand do', ({ model, preset, runs }) => {
  const ours = seeds(runs).map((seed) => model.create({ seed, preset }).play().metrics());
  const theirs = seeds(runs).map((seed) => SKETCHES[model.id].run(SKETCHES[model.id][preset], seed));
  expect(() => compareOutcomes(ours, theirs)).not.toThrow();
  const halved = ours.map((metrics) =>
    Object.fromEntries(Object.entries(metrics).map(([name, value]) => [name, value / 2])),
  );
  if (runs >= 10) expect(() => compareOutcomes(halved, theirs)).toThrow('The outcomes differ');
});

// A save's fingerprint holds the library to its draws, its order of neighbours and its picture of a network.
it.for(EXAMPLES)('$model.id opens a save of release 2.0', ({ model }) => {
  const file = new URL(`../../release/frozen/2.0/agents/${model.id}.json`, import.meta.url);
  const save = JSON.parse(readFileSync(file, 'utf8'));
  expect(model.load(save).save().fingerprint).toBe(save.fingerprint);
});

it.each(['random', 'smallWorld', 'scaleFree'])(
  'has a sure infection cross a %s network, and then end',
  (network) => {
    const run = epidemic.create({ seed: 1, params: { network, spread: 1, friends: 5 } }).play();
    expect(run.metrics()).toEqual({ susceptible: 0, infected: 0, recovered: 200 });
    expect(run.history.length).toBeLessThan(30);
  },
);

describe.each(isRelease ? EXAMPLES : EXAMPLES.slice(0, 1))('$model.id', ({ model, params, vary, metric }) => {
  const [sims, sweep] = [useProgram('cli'), useProgram('sweep')];
  const settings = Object.entries(params).flatMap(([name, value]) => ['--set', `${name}=${value}`]);

  it('is played and drawn', async () => {
    const { status, stderr } = await sims.run([
      'play',
      sourceOf(model),
      ...settings,
      '--seed=1',
      '--plot=end.svg',
    ]);
    expect(status, stderr).toBe(0);
    expect(sims.read('end.svg')).toMatch(new RegExp(`>(Step|Day) ${steps}<`));
  });

  it.runIf(isRelease)(`has more ${metric} in a sweep of ${vary}`, async () => {
    const args = [sourceOf(model), ...settings, '--vary', vary, '--replicates=20'];
    const [low, high] = await meansOf(sweep, args, metric);
    expect(high).toBeGreaterThan(low);
  });
});
