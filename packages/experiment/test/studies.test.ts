import { Rng } from '@sims/core';
import { fit, readStudy, resumeStudy, sensitivity, tune } from '@sims/experiment';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { coins, moduleOf, newPath, removeScratch } from './sweeps';

afterAll(removeScratch);

const OPTIONS = { catalog: coins('old'), workers: 1 };
const range = (low, high, whole) => ({ low, high, whole });
const within = (value, distance) => expect.toSatisfy((other) => Math.abs(other - value) <= distance);
const runsIn = (folder) => readFileSync(join(folder, 'runs.csv'), 'utf8');

describe('sensitivity', () => {
  const turn = range(-Math.PI, Math.PI);
  const ishigami = {
    model: moduleOf(({ x1, x2, x3, noise }, rng) => ({
      y: Math.sin(x1) + 7 * Math.sin(x2) ** 2 + 0.1 * x3 ** 4 * Math.sin(x1) + noise * rng.float(),
      flat: 1,
    })),
    params: { x1: turn, x2: turn, x3: turn },
    metric: ['y'],
    samples: 4096,
    seed: 1,
  };
  const TRUTH = { x1: [0.3139, 0.5576], x2: [0.4424, 0.4424], x3: [0, 0.2437] };
  const VARIANCE = 13.8446;

  it.each(releaseOnly(0, 12))(
    "finds Ishigami's indices, and gives noise of width %i to the seed",
    async (noise) => {
      const { indices, runs } = await sensitivity({ ...ishigami, set: { noise } }, OPTIONS);
      const chance = noise ** 2 / 12 / (VARIANCE + noise ** 2 / 12);
      const expected = { ...TRUTH, seed: [] };
      for (const [name, shares] of Object.entries(expected)) {
        const [first, total] =
          name === 'seed' ? [chance, chance] : shares.map((share) => share * (1 - chance));
        expect(indices.y[name]).toMatchObject({
          first: within(first, noise ? 0.03 : 0.02),
          total: within(total, 0.02),
          net: within(total, 0.03),
        });
        expect(total).toEqual(
          within(indices.y[name].total, indices.y[name].totalHigh - indices.y[name].total),
        );
      }
      expect(runs).toBe(4096 * 6);
    },
  );

  it('finds the shares of a sum from few samples', async () => {
    const model = moduleOf(({ a, b }, rng) => ({ y: 2 * a + b + rng.float(), flat: 1 }));
    const params = { a: range(0, 1), b: range(0, 1) };
    const { indices, constant } = await sensitivity(
      { model, params, metric: ['y', 'flat'], samples: 256, seed: 1 },
      OPTIONS,
    );
    expect([indices.y.a.first, indices.y.b.total, indices.y.seed.net, constant]).toEqual([
      within(4 / 6, 0.06),
      within(1 / 6, 0.03),
      within(1 / 6, 0.04),
      ['flat'],
    ]);
  });

  it.runIf(isRelease)(
    'gives nothing net to a parameter that only reshuffles the dice, and keeps it whole',
    async () => {
      const model = moduleOf(({ skips, lift }, rng) => {
        if (!Number.isInteger(skips)) throw new Error('Not whole.');
        for (let left = skips; left > 0; left--) rng.float();
        return { y: lift + rng.float() };
      });
      const params = { skips: range(0, 20, true), lift: range(0, 1) };
      const { y } = (await sensitivity({ model, params, metric: ['y'], samples: 2048, seed: 1 }, OPTIONS))
        .indices;
      expect([y.skips.total, y.skips.net, y.lift.net]).toEqual([
        within(0.48, 0.05),
        within(0, 0.05),
        within(0.5, 0.05),
      ]);
    },
  );

  describe('of a rare event', () => {
    // Its chance is 0.003, and each parameter alone explains 0.052 of it.
    const model = moduleOf(({ a, b }) => ({ hit: Math.max(a, b) < Math.sqrt(0.003) }));
    const rare = { model, params: { a: range(0, 1), b: range(0, 1) }, metric: ['hit'], seed: 1 };

    it('says how many samples would do', async () => {
      await expect(sensitivity({ ...rare, samples: 256 }, OPTIONS)).rejects.toThrow(
        /hit has too few events.* in 512, .*--samples \d{5,} would do/,
      );
    });

    it.runIf(isRelease)('holds the truth with the fewest samples that it takes', async () => {
      const truth = (Math.sqrt(0.003) - 0.003) / 0.997;
      for (const seed of [1, 2, 3, 4, 5, 6]) {
        const { a, b } = (await sensitivity({ ...rare, samples: 8192, seed }, OPTIONS)).indices.hit;
        for (const { first, firstHigh } of [a, b]) expect(truth).toEqual(within(first, firstHigh - first));
      }
    });
  });

  it.runIf(isRelease)('names a metric that never varies, an empty cell and a failed run', async () => {
    const small = { ...ishigami, set: { noise: 0 }, samples: 16 };
    expect(await sensitivity({ ...small, metric: ['y', 'flat'] }, OPTIONS)).toMatchObject({
      constant: ['flat'],
    });
    await expect(sensitivity({ ...small, metric: ['flat'] }, OPTIONS)).rejects.toThrow(/flat never varied/);
    await expect(sensitivity({ ...small, metric: ['z=sqrt(x1)'] }, OPTIONS)).rejects.toThrow(
      /z has no number at x1 -/,
    );
    const model = moduleOf(({ x1 }) => ({ y: Math.sqrt(x1 + 1) }));
    await expect(sensitivity({ ...small, model }, OPTIONS)).rejects.toThrow(
      /failed at x1 -.*seed "\w+": Its metric y is NaN/,
    );
  });
});

describe('tune', () => {
  const model = moduleOf(({ a, b, c = 0 }, rng) => ({
    sum: a + b + rng.between(-1, 1),
    twin: a + b,
    product: a * b + rng.between(-1, 1),
    c,
    win: rng.chance(1 / (1 + Math.exp(10 - 2 * a))),
    hit: rng.chance((a * b) / 100),
    hills: Math.exp(-((a - 2) ** 2) - (b - 2) ** 2) + 2 * Math.exp(-((a - 8) ** 2) - (b - 7) ** 2),
    bowl: (a - 3) ** 2 + (b - 7) ** 2 + rng.between(-9, 9),
  }));
  const ask = (study) =>
    tune({ model, params: { a: range(0, 10), b: range(0, 10) }, seed: 1, ...study }, OPTIONS);

  it.runIf(isRelease)('meets two chances at once', async () => {
    const { reached, values, targets, value, mean } = await ask({
      targets: { win: 0.3, hit: 0.2 },
      tolerance: 0.02,
    });
    expect([1 / (1 + Math.exp(10 - 2 * values.a)), (values.a * values.b) / 100]).toEqual([
      within(0.3, 0.02),
      within(0.2, 0.02),
    ]);
    expect([reached, value, mean]).toEqual([true, values.a, targets.win.mean]);
  });

  it.runIf(isRelease)('keeps a whole parameter whole, and makes up for it with a real one', async () => {
    const answer = await ask({
      params: { a: range(0, 20, true), b: range(0, 10) },
      targets: { sum: 12.5, product: 31.5 },
    });
    expect(answer).toMatchObject({ reached: true, values: { a: 9, b: within(3.5, 0.04) } });
  });

  it.runIf(isRelease)('meets eight targets with eight parameters', async () => {
    const ring = moduleOf((x, rng) =>
      Object.fromEntries(
        [...'01234567'].map((i) => [
          `m${i}`,
          x[`p${i}`] ** 2 / 10 + x[`p${(+i + 1) % 8}`] + 0.3 * rng.float(),
        ]),
      ),
    );
    const each = (entry) => Object.fromEntries(Array.from({ length: 8 }, (_, index) => entry(index)));
    const targets = each((i) => [`m${i}`, (i + 1) ** 2 / 10 + ((i + 1) % 8) + 1.15]);
    const answer = await ask({ model: ring, params: each((i) => [`p${i}`, range(0, 10)]), targets });
    expect(answer).toMatchObject({ reached: true, values: each((i) => [`p${i}`, within(i + 1, 0.3)]) });
  });

  it.runIf(isRelease)('lets one target give way, and meets the others', async () => {
    const params = { a: range(0, 10), b: range(0, 10), c: range(0, 1) };
    expect(await ask({ params, targets: { sum: 100, c: 0.4 } })).toMatchObject({
      reached: false,
      values: { a: 10, b: 10 },
      targets: { sum: { reached: false }, c: { reached: true } },
    });
    expect((await ask({ targets: { sum: 5, twin: 8 } })).targets).toMatchObject({
      sum: { reached: true },
      twin: { reached: false },
    });
  });

  it.each([
    [false, 0, 1],
    ...releaseOnly([true, 0, 1], [false, 0, 2], [false, 0, 3], [false, 0.5, 1], [true, 0.5, 1]),
  ])('finds a mild parameter beside a sharp one (log %s, noise %f, seed %i)', async (log, noise, seed) => {
    const ridge = moduleOf(({ k, j, noise }, rng) => ({
      y: -((Math.log10(k) + 4) ** 2) - (j - 0.3) ** 2 + noise * (rng.float() - 0.5),
    }));
    const params = { k: { low: 0.00001, high: 0.1, log }, j: range(0, 1) };
    const { reached, values } = await ask({ model: ridge, params, set: { noise }, maximize: 'y', seed });
    const near = noise ? 0.1 : 0.01;
    expect([reached, Math.log10(values.k), values.j]).toEqual([true, within(-4, near), within(0.3, near)]);
  });

  it('finds a peak between whole numbers, and stays off a bound at which the model fails', async () => {
    const peak = moduleOf(({ k }) => ({ y: -((k - 1.4) ** 2), inverse: 1 / k }));
    const answer = await ask({ model: peak, params: { k: range(0, 3) }, maximize: 'y' });
    expect(answer).toMatchObject({ reached: true, value: within(1.4, 0.001) });
  });

  it.runIf(isRelease)('finds the higher of two hills', async () => {
    expect((await ask({ maximize: 'hills' })).values).toEqual({ a: within(8, 0.01), b: within(7, 0.01) });
  });

  it.runIf(isRelease)(
    'reports a least value from fresh seeds, and not the luckiest of the search',
    async () => {
      const errors = [];
      for (const seed of [1, 2, 3, 4]) {
        const { values, targets } = await ask({ minimize: 'bowl', seed });
        expect(values).toEqual({ a: within(3, 0.5), b: within(7, 0.5) });
        errors.push(
          (targets.bowl.mean - (values.a - 3) ** 2 - (values.b - 7) ** 2) /
            (targets.bowl.high - targets.bowl.mean),
        );
      }
      expect(errors.reduce((sum, error) => sum + error) / 4).toEqual(within(0, 0.75));
    },
  );
});

describe('fit', () => {
  function* growth({ r, most, idle = 0 }) {
    let x = 5;
    for (let step = 0; step <= 30; step++) {
      yield { x };
      x += r * x * (1 - x / most) + 0 * idle;
    }
  }
  const params = { r: range(0.05, 1), most: range(50, 300), idle: range(0, 1) };
  const observe = (curve, noise, rng = new Rng('data')) =>
    [...curve].map(({ x }, step) => ({ step, x: x + rng.between(-noise, noise) }));
  const study = {
    model: moduleOf(growth),
    params,
    observed: observe(growth({ r: 0.4, most: 120 }), 7),
    samples: 1024,
    seed: 1,
  };
  const widthOf = ({ low, high }) => high - low;
  const holding = (truth) => expect.toSatisfy(({ low, high }) => low <= truth && truth <= high);

  it.runIf(isRelease)(
    'fits noisy data with a model that has no noise, and leaves an idle parameter wide',
    async () => {
      const { params: fitted, far, vague, bands } = await fit(study, OPTIONS);
      expect([fitted.r, fitted.most, far, vague]).toEqual([holding(0.4), holding(120), [], ['idle']]);
      expect([fitted.r, fitted.most, fitted.idle].map(widthOf)).toEqual([
        within(0.035, 0.025),
        within(6, 4),
        within(0.95, 0.05),
      ]);
      expect(bands.x[30]).toMatchObject({ step: 30, p50: within(120, 3) });
    },
  );

  it.runIf(isRelease)('finds a frequency, which fits only in a cleft', async () => {
    function* wave({ w, size }) {
      for (let step = 0; step <= 40; step++) yield { x: size * Math.sin(w * step) };
    }
    const observed = observe(wave({ w: 1.3, size: 2 }), 0.5);
    const { params: fitted } = await fit(
      { model: moduleOf(wave), params: { w: range(0.1, 3), size: range(0.5, 5) }, observed, seed: 1 },
      OPTIONS,
    );
    expect(fitted.w).toMatchObject({ low: within(1.3, 0.02), high: within(1.3, 0.02) });
  });

  const final = {
    model: moduleOf(({ a, b }) => ({ sum: a + b, product: a * b })),
    params: { a: range(0, 5), b: range(5, 10, true) },
    samples: 256,
    seed: 1,
  };

  it('takes one row as final values', async () => {
    expect((await fit({ ...final, observed: [{ sum: 10, product: 21 }] }, OPTIONS)).params).toMatchObject({
      a: { value: within(3, 0.01) },
      b: { low: 7, high: 7 },
    });
  });

  it('keeps the digits of a tiny parameter', async () => {
    const model = moduleOf(({ k }) => ({ y: k * 1e17 }));
    const tiny = { ...final, model, params: { k: range(1e-17, 1e-16) }, observed: [{ y: 4.2 }] };
    const { value, low, high } = (await fit(tiny, OPTIONS)).params.k;
    expect([low, value, high].map((k) => k * 1e17)).toEqual(new Array(3).fill(within(4.2, 0.01)));
  });

  it('advises only a number of samples that it takes', async () => {
    const rows = (length) => Array.from({ length }, (_, step) => ({ step, x: 1 }));
    await expect(fit({ ...study, observed: rows(30_000) }, OPTIONS)).rejects.toThrow(
      /or give --samples 1000\.$/,
    );
    await expect(fit({ ...study, observed: rows(120_000) }, OPTIONS)).rejects.toThrow(
      /at most 29,296 of them\.$/,
    );
  });

  it.runIf(isRelease)('says when nothing comes near', async () => {
    expect((await fit({ ...final, observed: [{ sum: 40 }] }, OPTIONS)).far).toEqual(['sum']);
    expect(
      (
        await fit(
          { ...study, observed: study.observed.map(({ step }) => ({ step, x: 600 - 15 * step })) },
          OPTIONS,
        )
      ).far,
    ).toEqual(['x']);
  });

  it.runIf(isRelease)('names a step beyond the run', async () => {
    await expect(fit({ ...study, observed: [{ step: 35, x: 1 }] }, OPTIONS)).rejects.toThrow(
      /step 35, beyond the run: none goes past step 30/,
    );
  });
});

describe.each([
  [
    'sensitivity',
    sensitivity,
    { params: { bias: range(0, 1), n: range(0, 3) }, metric: ['prize'], samples: isRelease ? 512 : 64 },
  ],
  ...releaseOnly(
    ['tune to one target', tune, { params: { bias: range(0, 1) }, targets: { heads: 0.3 }, tolerance: 0.04 }],
    [
      'tune to two',
      tune,
      { params: { bias: range(0, 1), n: range(0, 9) }, targets: { heads: 0.3, prize: 4.3 }, tolerance: 0.04 },
    ],
    ['fit', fit, { params: { n: range(0, 90) }, observed: [{ prize: 7 }], samples: 512 }],
  ),
])('%s', (_, start, question) => {
  const study = { model: 'coin', seed: 1, ...question };

  it('gives the same answer and runs on other workers, and after an interruption and damage', async () => {
    const [whole, broken, stop] = [newPath(), newPath(), new AbortController()];
    const answer = await start(study, { ...OPTIONS, out: whole });
    expect(await start(study, { ...OPTIONS, workers: 2 })).toEqual(answer);
    expect(runsIn(whole).split('\n')).toHaveLength(answer.runs + 2);

    const onProgress = ({ runs }) => runs > 0.4 * answer.runs && stop.abort();
    await expect(
      start(study, { ...OPTIONS, out: broken, signal: stop.signal, onProgress }),
    ).rejects.toMatchObject({ name: 'AbortError' });
    expect(() => readStudy(broken)).toThrow(/unfinished/);
    const journal = join(broken, 'rounds/001/journal.jsonl');
    writeFileSync(journal, `x${readFileSync(journal, 'utf8')}`);
    expect((await resumeStudy(broken, OPTIONS)).answer).toEqual(answer);
    expect([runsIn(broken), readStudy(broken).answer]).toEqual([runsIn(whole), answer]);
  });
});

it.runIf(isRelease)(
  'goes on with the points that its folder holds, and not with those of its recipe',
  async () => {
    const out = newPath();
    await sensitivity(
      { model: 'coin', params: { n: range(0, 9) }, metric: ['prize'], samples: 8, seed: 1 },
      { ...OPTIONS, out },
    );
    const path = join(out, 'rounds/001/points.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace(/"values":\[\d\]/, '"values":[10]'));
    rmSync(join(out, 'rounds/001/journal.jsonl'));
    await resumeStudy(out, OPTIONS);
    expect(runsIn(out).split('\n')[1]).toMatch(/^1,10,1,/);
  },
);
