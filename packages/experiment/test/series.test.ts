import { readSweep } from '@sims/experiment';
import { rmSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { EventLoop } from '../src/statistics/event-loop';
import { PointSeries } from '../src/statistics/point-series';
import { Tally } from '../src/statistics/tally';
import { moduleOf, removeScratch, rowsOf, sweep, sweepHere } from './sweeps';

afterAll(removeScratch);

const METHOD = {};
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 12));

it.each([
  // R's quantile(1:10, c(.05, .25, .5, .75, .95)).
  [
    [3, 1, 4, 10, 5, 9, 2, 6, 8, 7],
    [1.45, 3.25, 5.5, 7.75, 9.55],
  ],
  // numpy.percentile of the array in its manual, which gives the median.
  [
    [10, 7, 4, 3, 2, 1],
    [1.25, 2.25, 3.5, 6.25, 9.25],
  ],
  [
    [15, 20, 35, 40, 50],
    [16, 20, 35, 40, 48],
  ],
  [[0.1], [0.1, 0.1, 0.1, 0.1, 0.1]],
])('has the percentiles of R and NumPy for %j', async (values, expected) => {
  const series = new PointSeries(METHOD, 1);
  for (const value of values) series.add([value], value, 0);
  const [{ p05, p25, p50, p75, p95 }] = await series.finish(new EventLoop());
  expect([p05, p25, p50, p75, p95]).toEqual(near(expected));
});

it('adds many zeros as it would one by one', () => {
  const [quick, slow] = [new Tally(METHOD), new Tally(METHOD)];
  for (const value of [3, 1, 40, 2, 2]) [quick, slow].forEach((tally) => tally.add(value));
  quick.addZeros(500);
  for (let left = 500; left > 0; left--) slow.add(0);
  const sums = ({ n, mean, squares, cubes }) => [n, mean, squares, cubes / 1e3];
  expect(sums(quick)).toEqual(sums(slow).map((sum) => expect.closeTo(sum, 9)));
});

describe('a generator function', () => {
  const countdown = function* ({ most }, rng) {
    const state = { left: rng.int(0, most), step: 0, gap: null };
    for (; state.left >= 0; state.left--, state.step++)
      yield Object.assign(state, { gap: state.step === 3 ? null : 0.1 });
  };
  const plan = {
    model: countdown,
    vary: { most: [0, 7] },
    replicates: 200,
    series: ['left', 'gap', 'over', 'step'],
    every: 3,
    metric: ['over=left == 0'],
  };

  it('is recorded at step 0, every Nth and the last, and a run that has ended keeps its value', async () => {
    const done = await sweepHere(plan);
    const lengths = [...done.runs].filter(({ point }) => point === 1).map(({ values }) => values[1]);
    const meanAt = (step) => lengths.reduce((sum, length) => sum + Math.max(0, length - step), 0) / 200;
    const [{ series: short }, { series }] = done.points;
    expect(short.left.map(({ step }) => step)).toEqual([0]);
    expect(series.left.map(({ step, n, mean }) => [step, n, mean])).toEqual(
      [0, 3, 6, 7].map((step) => [step, 200, expect.closeTo(meanAt(step), 12)]),
    );
    expect(series.gap[1]).toMatchObject({ n: lengths.filter((length) => length < 3).length, p50: 0.1 });
    // It is an amount, though it is 0 in every run at this step, so it has no interval of a share.
    expect([series.step[0].mean, series.step[0].high]).toEqual([0, undefined]);
    expect(rowsOf(done, 'series').slice(0, 3)).toEqual([
      'most,step,metric,n,mean,sd,low,high,p05,p25,p50,p75,p95',
      expect.stringMatching(/^0,0,left,200,0,/),
      '0,0,gap,200,0.1,0,,,0.1,0.1,0.1,0.1,0.1',
    ]);
  });

  it('ends each series on the figures of the summary, and is read again without its module', async () => {
    const model = moduleOf(
      `async function* (_, rng) { for (let x = 0; rng.chance(0.9) || !x; ) yield { x: (x += rng.float()), never: false }; }`,
    );
    const done = await sweep({ model, replicates: 300, series: ['x', 'never'], every: 4 });
    for (const name of ['x', 'never'])
      expect(done.points[0].series[name].at(-1)).toMatchObject(done.points[0].estimates[name]);
    rmSync(model);
    expect((await readSweep(done.folder)).points).toEqual(done.points);
  });

  it('stops at maxSteps, and fails a run that yields nothing or no table', async () => {
    const model = function* ({ kind }) {
      if (kind === 'odd') yield 7;
      for (let n = 0; kind === 'endless'; n++) yield { n };
    };
    const { runs } = await sweepHere({ model, vary: { kind: ['endless', 'odd', 'mute'] }, maxSteps: 50 });
    expect([...runs].map(({ values, error }) => error ?? values)).toEqual([
      [50],
      'It yielded 7, not a table of metrics.',
      'It yielded no metrics.',
    ]);
  });

  it('is refused if its series cannot fit, with an every that does', async () => {
    const model = function* () {
      for (let n = 0; n <= 600000; n++) yield { n };
    };
    await expect(sweepHere({ model, series: ['n'] })).rejects.toThrow(/600,001 rows .* --every 2 would do/);
    await expect(sweepHere({ model, series: ['n'], every: 2, replicates: 5000 })).rejects.toThrow(
      /at one point.* --every 50 would do/,
    );
  });
});

it('derives metrics from metrics and parameters, for precision too', async () => {
  const metric = ['ratio=n / prize', 'high=ratio > bias'];
  const done = await sweepHere({
    vary: { n: [0, 3] },
    metric,
    precision: { metric: 'high', halfWidth: 0.5 },
    replicates: 20,
  });
  const rows = rowsOf(done).map((row) => row.split(',').toSpliced(1, 2).join());
  expect(new Set(rows)).toEqual(
    new Set(['n,heads,prize,ratio,high,error', '0,0,0,,,', '0,1,1,0,0,', '3,0,3,1,1,', '3,1,4,0.75,1,']),
  );
});
