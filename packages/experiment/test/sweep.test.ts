import { resumeSweep } from '@sims/experiment';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import {
  coins,
  interrupted,
  moduleOf,
  newPath,
  read,
  removeScratch,
  rowsOf,
  sweep,
  sweepHere,
  tables,
} from './sweeps';

afterAll(removeScratch);

const ALL = ['runs', 'summary', 'differences'];

describe('the files', () => {
  it('have their columns, in plan order', async () => {
    const done = await sweep({ vary: { bias: [1, 0], n: [-2, 5] }, replicates: 2 });
    expect(rowsOf(done).map((row) => row.replace(/,\w{13},/, ',S,'))).toEqual([
      'bias,n,replicate,seed,heads,prize,error',
      ...['1,-2,R,S,1,-1,', '1,5,R,S,1,6,', '0,-2,R,S,0,-2,', '0,5,R,S,0,5,'].flatMap((row) =>
        [1, 2].map((replicate) => row.replace('R', replicate)),
      ),
    ]);
    expect(rowsOf(done, 'summary').slice(0, 3)).toEqual([
      'bias,param.n,metric,n,mean,sd,low,high',
      expect.stringMatching(/^1,-2,heads,2,1,0,0\.342\d{10,},1$/),
      '1,-2,prize,2,-1,0,,',
    ]);
    expect(existsSync(join(done.folder, 'differences.csv'))).toBe(false);
  });

  it.each([
    ...releaseOnly({ vary: { bias: [0.2, 0.5, 0.9] }, paired: true, replicates: 3000 }),
    { vary: { bias: [0.02, 0.5, 0.9] }, paired: true, precision: { metric: 'heads', halfWidth: 0.02 } },
  ])('are the same bytes on any workers, and after any interruptions, for %j', async (plan) => {
    const expected = tables(await sweepHere(plan), ALL);
    expect(tables(await sweep(plan, { workers: isRelease ? 3 : 2 }), ALL)).toEqual(expected);
    for (const runs of [900, ...releaseOnly(1)]) {
      const folder = await interrupted(plan, runs);
      appendFileSync(join(folder, 'journal.jsonl'), '[1,[4,5],[[tr');
      expect(tables(await resumeSweep(folder, { catalog: coins('old'), workers: 1 }), ALL)).toEqual(expected);
    }
  });

  it('pair each run with its twin at the first point', async () => {
    const done = await sweepHere({ vary: { policy: ['timid', 'best'] }, replicates: 400 });
    const [{ differences: none }, { estimates, differences }] = done.points;
    // With no pair that differs, Tango's interval is z² / (n + z²) either way.
    const [width, minus] = [1, -1].map((sign) => expect.closeTo((sign * 3.8415) / 403.8415, 6));
    expect([none, differences.heads]).toEqual([
      undefined,
      { n: 400, mean: 0, sd: 0, low: minus, high: width },
    ]);
    expect([differences.prize, rowsOf(done, 'differences').length]).toEqual([estimates.prize, 3]);
  });

  it('keep text as text, and negative numbers as numbers', async () => {
    const model = ({ word }) => ({ '=name': word, loss: -1.5 });
    const done = await sweepHere({ model, vary: { word: ['@sum', 'a,"b"', '-x'] } });
    expect(read(done, 'runs.csv').replace(/,1,\w{13},/g, ',')).toBe(
      `word,replicate,seed,'=name,loss,error\n'@sum,'@sum,-1.5,\n"a,""b""","a,""b""",-1.5,\n'-x,'-x,-1.5,\n`,
    );
    expect(rowsOf(done, 'summary')[1]).toBe("'@sum,loss,1,-1.5,,,");
  });
});

describe('a function', () => {
  const echo = (params) => ({ saw: JSON.stringify(params) });
  const seen = async (plan) =>
    Array.from((await sweepHere({ model: echo, ...plan })).runs, ({ values }) => JSON.parse(values[0]));

  it('has a dotted name vary a part of its table', async () => {
    expect(await seen({ set: { net: { depth: 2, width: 9 } }, vary: { 'net.depth': [3, null] } })).toEqual([
      { net: { depth: 3, width: 9 } },
      { net: { depth: null, width: 9 } },
    ]);
  });

  it('has a later table merged with an earlier one, and a list replaced', async () => {
    const set = [
      { net: { depth: 2, width: 9, sizes: [1, 2], rate: { a: 1 } } },
      { net: { depth: 3, sizes: [4] } },
    ];
    const net = { depth: 3, width: 9, sizes: [4], rate: { a: 1, b: 2 } };
    expect(await seen({ set, vary: { net: [{ rate: { b: 2 } }, null] } })).toEqual([{ net }, { net: null }]);
    expect(await seen({ set, vary: { 'net.rate': [{ b: 2 }] } })).toEqual([{ net }]);
  });

  it.each([
    [
      function* () {
        yield { x: 1, y: 2 };
        return { x: 99, z: 3 };
      },
      '99,2,3,',
    ],
    [
      async function* () {
        yield { x: 1 };
        return { x: 99 };
      },
      '99,',
    ],
    [
      function* () {
        yield { x: 1 };
        return 5;
      },
      '"It returned 5, not a table of metrics."',
    ],
  ])('has what a generator returns as its last step (%#)', async (model, cells) => {
    expect(rowsOf(await sweepHere({ model }))[1].replace(/^1,\w{13},/, '')).toBe(cells);
  });

  it('gets a dotted name without a table both ways', async () => {
    expect(await seen({ vary: { 'net.depth': [3] } })).toEqual([{ 'net.depth': 3, net: { depth: 3 } }]);
  });

  it.runIf(isRelease)('gets what JSON cannot hold, and then is not resumed with something else', async () => {
    const done = await sweep({
      model: moduleOf(({ cap }) => ({ endless: cap === Infinity })),
      set: { cap: Infinity },
    });
    expect(done.points[0].estimates.endless.mean).toBe(1);
    await expect(resumeSweep(done.folder)).rejects.toThrow(/JSON cannot hold the value of its parameter cap/);
  });

  it('leaves a cell empty for null, and is told of text in a column of numbers', async () => {
    const model = ({ k }) => ({ x: [null, 4, 'n/a', undefined][k], y: k });
    const done = await sweepHere({ model, vary: { k: [0, 1, 2, 3] } });
    expect([rowsOf(done).map((row) => row.split(',').slice(3).join()), done.errors, done.partlyText]).toEqual(
      [['x,y,error', ',0,', '4,1,', 'n/a,2,', ',3,'], 0, ['x']],
    );
  });

  it('has a column for a metric that only a later run returns', async () => {
    const model = ({ k }) => (k === 1 ? { x: k } : { late: 7, x: k });
    const plan = { vary: { k: [1, 2] } };
    const done = await sweep({ ...plan, model: moduleOf(model) });
    expect(read(done, 'runs.csv').replace(/,1,\w{13},/g, ',')).toBe(
      'k,replicate,seed,x,late,error\n1,1,,\n2,2,7,\n',
    );
    expect(tables(await sweepHere({ ...plan, model }))).toEqual(tables(done));
  });

  it('counts as runs those that the means rest on', async () => {
    const model = (_, rng) => ({ x: rng.chance(0.3) ? NaN : 2 });
    const [{ runs, errors, estimates }] = (await sweepHere({ model, replicates: 40 })).points;
    expect([runs, runs + errors, errors > 0]).toEqual([estimates.x.n, 40, true]);
  });
});

it('derives a seed from the changed parameters alone, in any order, varied or set', async () => {
  const seedsOf = async (plan) => Array.from((await sweepHere(plan)).runs, ({ seed }) => seed);
  const [seed] = await seedsOf({ set: { bias: 0.3, n: 2 } });
  expect(seed).toMatchInlineSnapshot(`"wynff4dhh92nq"`);
  expect(
    await seedsOf({ vary: { n: [1, 2], bias: [0.3, 0.4], policy: ['timid'] }, replicates: 2 }),
  ).toContain(seed);
  expect(await seedsOf({ set: [{ n: '2' }, { bias: 0.3 }], seed: 2 })).not.toContain(seed);
  expect(await seedsOf({ set: { bias: 0.5 } })).toEqual(await seedsOf({}));
});

describe('precision', () => {
  it('stops each point when its interval is narrow enough, or at the most replicates', async () => {
    const { points } = await sweepHere({
      vary: { bias: [0.05, 0.5] },
      replicates: 2000,
      precision: { metric: 'heads', halfWidth: 0.02 },
    });
    const { mean, high } = points[0].estimates.heads;
    expect([high - mean <= 0.02, high - mean > 0.019, points[1].runs]).toEqual([true, true, 2000]);
  });

  it.each(['heads', 'prize'])('waits for a rare event in %s', async (metric) => {
    const { points } = await sweepHere({
      vary: { bias: [0.001, 0.0011, 0.0012, 0] },
      precision: { metric, halfWidth: 0.05 },
    });
    expect(points.map(({ estimates }) => estimates[metric].mean > 0)).toEqual([true, true, true, false]);
    expect(points[3].runs).toBe(10_000);
  });
});

it.each([
  [{ vary: { bias: [0.5, 2] } }, /bias must be a number from 0 to 1/],
  [{ vary: { bias: [0.5, 0.5] } }, /twice/],
  [{ vary: { n: [1, 2] }, replicates: 1e9 }, /2,000,000,000 runs/],
  [{ vary: { n: [...Array(400).keys()], other: [...Array(400).keys()] } }, /160,000 points/],
  [{ set: { policy: 'bets' } }, /Did you mean best/],
  [{ precision: { metric: 'head', halfWidth: 1 } }, /Did you mean heads/],
  [{ precision: { metric: 'heads', halfWidth: 0 } }, /above 0/],
  [{ replicats: 9 }, /Did you mean replicates/],
  [{ bias: 0.1 }, /go under set or vary/],
  [{ model: () => ({}), set: { net: [1] }, vary: { 'net.depth': [1] } }, /net is set as a whole/],
  [{ model: () => ({}), vary: { seed: [1] } }, /No parameter may be named seed/],
])('refuses plan %#', async (plan, message) => {
  await expect(sweepHere(plan)).rejects.toThrow(message);
});

it.each([
  [{ vary: { bias: [0.5, 2] } }, /bias must be a number from 0 to 1/],
  [{ model: 'con' }, /Did you mean coin/],
  ...releaseOnly(
    [{ model: moduleOf('(') }, /Cannot load/],
    [{ model: moduleOf('7') }, /must export by default/],
  ),
])('refuses plan %# before it writes anything', async (plan, message) => {
  const folder = newPath();
  await expect(sweep(plan, {}, folder)).rejects.toThrow(message);
  expect(existsSync(folder)).toBe(false);
});

describe('resuming', () => {
  const plan = { set: { bias: 1 }, replicates: 2000 };

  it('goes on with the recorded rules and policy, or says which it lacks', async () => {
    const folder = await interrupted(plan, 1);
    await expect(resumeSweep(folder, { catalog: coins('next') })).rejects.toThrow(
      /version 1 of the coin rules/,
    );
    await expect(resumeSweep(folder, { catalog: coins('improved') })).rejects.toThrow(
      /version 1 of the policy best/,
    );
    const catalog = coins('next', 'old');
    expect((await resumeSweep(folder, { catalog, workers: 1 })).points[0].estimates.prize).toMatchObject({
      n: 2000,
      mean: 1,
    });
    expect((await sweep({ set: { bias: 1 } }, { catalog })).points[0].estimates.prize.mean).toBe(4);
  });

  it.runIf(isRelease)('refuses a policy module that has changed', async () => {
    const policy = moduleOf(() => ['2']);
    const folder = await interrupted({ ...plan, set: { policy } }, 1);
    appendFileSync(policy, '\n');
    await expect(resumeSweep(folder, { catalog: coins('old') })).rejects.toThrow(
      /has changed since the sweep began/,
    );
  });

  it('names what is wrong with sweep.json', async () => {
    const path = join(await interrupted(plan, 1), 'sweep.json');
    const whole = readFileSync(path, 'utf8');
    for (const [good, bad, message] of [
      ['"formatVersion": 3', '"formatVersion": 4', /format 4.*Update Sims/],
      ['"seed"', '"sod"', /damaged: seed/],
      ['"seed"', '"maxSteps": -1, "seed"', /damaged: maxSteps/],
      ['"seed"', '"warp": 9, "seed"', /has "warp", which this version of Sims does not know/],
    ]) {
      writeFileSync(path, whole.replace(good, bad));
      await expect(resumeSweep(dirname(path), { catalog: coins('old') })).rejects.toThrow(message);
    }
  });
});
