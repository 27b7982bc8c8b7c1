import { prepareSweep } from '@sims/experiment/portable';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { distributionFigures, estimateFigures, seriesFigures } from '../src/figures';
import { valueNames } from '../src/figures/value-names';

async function resultsOf(model, vary, series = ['y']) {
  const sweep = await prepareSweep(model, { vary, series, replicates: 3, seed: 1 });
  const summary = await sweep.summarize(sweep.runAll());
  return { ...summary, record: { vary: Object.entries(vary), probes: { series } }, stepName: 'step' };
}

function* rising({ a = 1, b = 1 }) {
  for (let step = 0; step <= 10; step++) yield { y: a * b * step };
}
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

it('gives a series over two parameters a panel for each value of one, on one scale', async () => {
  const charts = seriesFigures(await resultsOf(rising, { a: upTo(5), b: upTo(3) })).map(({ chart }) => chart);
  expect(charts.map(({ title }) => title)).toEqual(upTo(5).map((a) => `y over time, a ${a}`));
  for (const [index, { lines, xRange, yRange }] of charts.entries()) {
    expect(lines.map(({ label, points }) => [label, points.at(-1).y])).toEqual(
      upTo(3).map((b) => [`b ${b}`, (index + 1) * b * 10]),
    );
    expect([...xRange, ...yRange]).toEqual([0, 10, 0, 150]);
  }
});

it.each([
  [3, [[3, false]]],
  [8, [[8, true]]],
  [9, Array(9).fill([1, false])],
])('lays no more bands over each other than can be told apart, for %i points', async (count, expected) => {
  const figures = seriesFigures(await resultsOf(rising, { a: upTo(count) }));
  expect(figures.map(({ chart }) => [chart.lines.length, chart.hasBars])).toEqual(expected);
});

it('keeps the break at a step without a value, in a long series too', async () => {
  function* broken({ a }) {
    for (let step = 0; step < 1000; step++) yield { y: step === 501 ? undefined : a * step };
  }
  const [{ chart }] = seriesFigures(await resultsOf(broken, { a: [2] }));
  expect(chart.lines[0].points.filter(({ y }) => Number.isNaN(y))).toEqual([{ x: 501, y: NaN }]);
  expect(chart.lines[0].points.length).toBeLessThan(303);
});

it('keeps the break at a point without a mean', async () => {
  const results = await resultsOf(({ a }) => ({ y: a === 2 ? undefined : a }), { a: upTo(3) }, []);
  const [{ chart }] = estimateFigures(results, ['y'], 'estimates');
  expect(chart.lines[0].points.map(({ y }) => y)).toEqual([1, NaN, 3]);
});

it('names the rows of a heat map over lists in words', async () => {
  const party = [
    ['warrior', 'rogue'],
    ['warrior', 'warrior', 'mage'],
  ];
  const results = await resultsOf(({ party, a }) => ({ y: party.length * a }), { party, a: [1, 5] }, []);
  expect(estimateFigures(results, ['y'], 'estimates')[0].chart.cells).toEqual([
    { x: 1, y: 'warrior + rogue', value: 2 },
    { x: 5, y: 'warrior + rogue', value: 10 },
    { x: 1, y: '2 × warrior + mage', value: 3 },
    { x: 5, y: '2 × warrior + mage', value: 15 },
  ]);
});

const fence = { x: 14, y: 0, width: 1, height: 40, at: 3, until: 20 };
const LONG = 'x'.repeat(100);
it.each([
  [
    [{}, { Troll: 1, Wolf: 2 }],
    ['none', 'Troll 1, Wolf 2'],
  ],
  [
    [{ fence }, { fence: { ...fence, at: 9 } }],
    ['fence at 3', 'fence at 9'],
  ],
  [
    [[], {}],
    ['[]', '{}'],
  ],
  [
    [`${LONG}a`, `${LONG}b`],
    [`#1 ${LONG}a`, `#2 ${LONG}b`],
  ],
])('tells apart the values %j', (values, names) => {
  expect([...valueNames(values).values()]).toEqual(names);
});

it('counts the runs of two points in the same bins', async () => {
  const results = await resultsOf(({ a }) => ({ y: a }), { a: [1, 2] }, []);
  const { bins } = distributionFigures(results, ['y'])[0].chart;
  expect(bins.map(({ group, from, count }) => [group, from, count])).toEqual([
    ['a 1', 0.5, 3],
    ['a 1', 1.5, 0],
    ['a 2', 0.5, 0],
    ['a 2', 1.5, 3],
  ]);
});

it("has an entry for figures that imports nothing of Node's", () => {
  const importsOf = (url) =>
    [...readFileSync(url, 'utf8').matchAll(/(?:from |import[ (])"(.+?)"/g)].flatMap(([, path]) =>
      path.startsWith('.') ? importsOf(new URL(path, url)) : path,
    );
  expect([...new Set(importsOf(new URL('../dist/figures.js', import.meta.url)))].sort()).toEqual([
    '@sims/core/internal',
    '@sims/experiment/portable',
    '@sims/plot/charts',
    '@sims/plot/internal',
  ]);
});
