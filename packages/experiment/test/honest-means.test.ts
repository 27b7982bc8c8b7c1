// A mean says what it rests on.
import { describe, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { rowsOf, sweepHere } from './sweeps';

describe('precision', () => {
  const model = (_, rng) => ({ cost: rng.float() + (rng.chance(0.01) ? 100 : 0), x: rng.float(), fixed: 7 });
  const pointOf = async (metric, halfWidth, plan) =>
    (await sweepHere({ model, precision: { metric, halfWidth }, ...plan })).points[0];

  it('waits for a rare run', async () => {
    const { runs, estimates } = await pointOf('cost', 0.5, { seed: 2 });
    const hasty = await pointOf('cost', 0.5, { seed: 2, minReplicates: 20 });
    expect([hasty.runs, hasty.estimates.cost.high < 1]).toEqual([20, true]);
    expect([runs >= 1000, estimates.cost.low < 1.5, estimates.cost.high > 1.5]).toEqual([true, true, true]);
  });

  it.each([
    [{}, 0.1, 1000, undefined],
    [{ minReplicates: 1200 }, 0.1, 1200, undefined],
    [{ replicates: 100 }, 0.1, 100, 'early'],
    [{ replicates: 100, minReplicates: 100 }, 0.1, 100, undefined],
    [{ replicates: 100 }, 0.01, 100, 'wide'],
  ])('with %j and a half-width of %f takes %i runs', async (plan, halfWidth, runs, imprecise) => {
    const point = await pointOf('x', halfWidth, plan);
    expect([point.runs, point.imprecise]).toEqual([runs, imprecise]);
  });

  it.each([
    [{ minReplicates: 5 }, /the plan has none/],
    [{ minReplicates: 5, replicates: 4, precision: { metric: 'x', halfWidth: 1 } }, /more than replicates/],
  ])('refuses %j', async (plan, message) => {
    await expect(sweepHere({ model, ...plan })).rejects.toThrow(message);
  });
});

describe('a run that is cut off', () => {
  function* walk({ last }) {
    for (let step = 0; step <= last; step++) yield { step };
  }

  it('has a mark and is counted, unlike one that ends at the limit', async () => {
    const metric = ['late=at(step, 9)'];
    const done = await sweepHere({ model: walk, vary: { last: [2, 3, 4] }, maxSteps: 3, metric });
    const withoutSeeds = rowsOf(done).map((row) => row.split(',').slice(3).join());
    expect(withoutSeeds).toEqual(['step,late,cutOff,error', '2,2,0,', '3,3,0,', '3,,1,']);
    expect(done.points.map(({ cutOff }) => cutOff)).toEqual([0, 0, 1]);
    expect(rowsOf(done, 'summary').at(-2)).toBe('4,step,1,3,,,,1');
  });

  it('is marked in a model too', async () => {
    const cutOffAt = async (maxSteps) => (await sweepHere({ replicates: 3, maxSteps })).points[0].cutOff;
    expect([await cutOffAt(0), await cutOffAt(1)]).toEqual([3, 0]);
  });

  it.runIf(isRelease)('fails at the default limit', async () => {
    const { firstError } = await sweepHere({ model: walk, set: { last: 1_000_001 } });
    expect(firstError.error).toMatch(/not ended after 1,000,000 steps. Give --max-steps/);
  });
});

it('gives an interval of no width only to runs that drew no dice', async () => {
  function* model({ draws }, rng) {
    if (draws) rng.float();
    yield { x: 5 };
  }
  const plan = { model, vary: { draws: [false, true] }, replicates: 3, paired: true, series: ['x'] };
  const { points } = await sweepHere(plan);
  const highs = points.map(({ estimates, series }) => [estimates.x.high, series.x[0].high]);
  expect(highs).toEqual([
    [5, 5],
    [undefined, undefined],
  ]);
  expect(points[1].differences.x).toEqual({ n: 3, mean: 0, sd: 0 });
});
