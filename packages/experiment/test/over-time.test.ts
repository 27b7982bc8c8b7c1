// Expressions that look over a whole run.
import { defineModel, param } from '@sims/core';
import { describe, expect, it } from 'vitest';
import { runBatch } from '../src/run/run-batch';
import { sweepHere } from './sweeps';

const PATH = [2, 5, 9, 9, 4, 1];

function* generator({ length = PATH.length }) {
  for (const x of PATH.slice(0, length)) yield { x };
}

const model = defineModel({
  id: 'path',
  rulesVersion: 1,
  params: param.group('A path', {}),
  metrics: { x: { kind: 'number', meaning: 'where it is' } },
  start() {
    let step = 0;
    return {
      get done() {
        return step === PATH.length - 1;
      },
      actions: () => ['next'],
      apply: () => step++,
      view: () => step,
      metrics: () => ({ x: PATH[step] }),
    };
  },
});

describe.each([
  ['a generator', generator],
  ['a model', model],
])('in %s', (_, subject) => {
  it.each([
    ['peak(x)', 9],
    ['lowest(x)', 1],
    ['mean(x)', 5],
    ['mean(x > 4)', 0.5],
    ['stepOfPeak(x)', 2],
    ['firstStep(x > 4)', 1],
    ['firstStep(x > 9)', ''],
    ['at(x, 0) + at(x, 4)', 6],
    ['at(x, 99)', 1],
    ['at(x, stepOfPeak(-change(x)))', 4],
    ['at(x, firstStep(x > 4) + 1)', 9],
    ['change(x)', -3],
    ['peak(change(x))', 4],
    ['mean(change(x))', -0.2],
    ['x > 1 ? 0 : peak(peak(x) - x)', 8],
    ['peak(twice) + lowest(1 / (x - 1))', 18.125],
  ])('%s is %j, in every run', async (text, value) => {
    const { runs } = await sweepHere({ model: subject, metric: ['twice=2 * x', `y=${text}`], replicates: 2 });
    expect([...runs].map(({ values }) => values.at(-1))).toEqual([value, value]);
  });
});

it('knows that a model without dice gives one run', async () => {
  const { points } = await sweepHere({ model, replicates: 2 });
  expect(points[0].estimates.x).toMatchObject({ low: 1, high: 1 });
});

it('fails a run that asks for a step which has gone by', async () => {
  const { firstError } = await sweepHere({ model: generator, metric: ['y=at(x, x < 9 ? 50 : 1)'] });
  expect(firstError.error).toMatch(/asked for step 1 at step 2/);
});

it('gives a series no change once its run has ended, and sees the steps between its records', async () => {
  function* endsEarly(_, rng) {
    const last = rng.pick([1, 5]);
    for (let step = 0; step <= last; step++) yield { x: step === 1 ? 10 : step, isShort: last === 1 };
  }
  const metric = ['rise=change(x)', 'top=peak(x)'];
  const plan = { model: endsEarly, metric, series: ['rise,top'], every: 2, replicates: 20 };
  const [{ series, estimates }] = (await sweepHere(plan)).points;
  const long = 1 - estimates.isShort.mean;
  expect(long).toBeGreaterThan(0);
  expect(long).toBeLessThan(1);
  const near = (value) => expect.closeTo(value, 9);
  expect(series.rise.map(({ mean }) => mean)).toEqual([undefined, near(-8 * long), near(long), near(long)]);
  expect(series.top.map(({ mean }) => mean)).toEqual([0, 10, 10, 10]);
});

it.each([
  [6, [0, 2, 4], [null, 7, -5]],
  [6, [1, 3, 7, 9], [3, 4, -8, 0]],
  [3, [2, 4], [7, 0]],
  [1, [2], [0]],
])('measures change between observations, in %i values at the steps %j', async (length, steps, rises) => {
  const probes = { derived: [['rise', 'change(x)']], series: ['rise'], every: 1, steps, counts: [] };
  const slice = { point: 0, key: 'key', replicates: [1], params: { length } };
  const { outcomes } = await runBatch(generator, [slice], { probes, milliseconds: Infinity });
  expect(outcomes[0].series).toEqual([rises]);
});
