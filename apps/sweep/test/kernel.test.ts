import { prepareSweep } from '@sims/experiment/portable';
import { Human, zombie } from '@sims/zombie-sim';
import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

it.each([
  ['the kernel', {}],
  ['the kernel', { series: ['finalHumans'], metric: ['most=peak(finalZombies)'] }],
  ['the classes', { count: ['turned'] }],
])('sweeps the outbreak by %s with %j', async (engine, options) => {
  const move = vi.spyOn(Human.prototype, 'move');
  const sweep = await prepareSweep(zombie, { replicates: 3, seed: 1, ...options });
  const { runs } = await sweep.summarize(sweep.runAll());
  expect([...runs]).toHaveLength(3);
  expect(move.mock.calls.length === 0 ? 'the kernel' : 'the classes').toBe(engine);
});
