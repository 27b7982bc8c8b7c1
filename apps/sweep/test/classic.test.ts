import { zombie } from '@sims/zombie-sim';
import { existsSync, mkdirSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';

import { useSweep } from './sweep';

const sweep = useSweep();

it('writes 410 plots, one CSV and a report', async () => {
  expect(await sweep.run('--seed 5 --set biteChance=0.7 --workers 2')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('410/410 runs'),
  });
  const folder = 'out/classic-001';
  const plots = sweep.list(`${folder}/plots`);
  expect(sweep.list(folder)).toEqual([
    'journal.jsonl',
    'model.json',
    'plots',
    'populations.csv',
    'report.html',
    'sweep.json',
  ]);
  expect([plots.length, plots[0], plots.at(-1)]).toEqual([410, 'h10-z01-r1.png', 'h50-z10-r1.png']);

  const [header, ...rows] = sweep.read(`${folder}/populations.csv`).trimEnd().split('\n');
  expect(header).toBe('initialHumans,initialZombies,finalHumans,finalZombies');

  const report = sweep.read(`${folder}/report.html`);
  const commands = [...report.matchAll(/sims zombie (\d+) (\d+) --seed (\w+) --set biteChance=0\.7</g)];
  const repeated = commands.map(([, humans, zombies, seed]) => {
    const { finalHumans, finalZombies } = zombie
      .create({ seed, params: { humans, zombies, biteChance: 0.7 } })
      .play()
      .metrics();
    return [humans, zombies, finalHumans, finalZombies].join();
  });
  expect(repeated).toEqual(rows);
  const links = [...report.matchAll(/(?:href|src)="(.*?)"/g)].map(([, link]) => link);
  expect(
    links.filter((link) => link.startsWith('#') && report.includes(`id="${link.slice(1)}"`)),
  ).toHaveLength(2 * 820); // Each map is laid out for a desktop and for a phone.
  expect(links.filter((link) => !link.startsWith('#'))).toEqual([
    'populations.csv',
    ...plots.map((name) => `plots/${name}`),
  ]);
  expect(report).toMatch(/Final humans[^]*Final zombies[^]*Deaths by cause[^]*died of theft/);
});

it.runIf(isRelease)('writes the same on two threads as on one with a crash', async () => {
  await sweep.run('--seed 5 --set biteChance=0.7 --workers 2');
  const folder = 'out/classic-001';
  const plots = sweep.list(`${folder}/plots`);

  const { child, ended } = sweep.start('--seed 5 --set biteChance=0.7 --workers 1');
  await vi.waitUntil(() => existsSync(sweep.path('out/classic-002/plots/h20-z01-r1.png')), {
    timeout: 60_000,
  });
  child.kill('SIGKILL');
  await ended;
  expect(await sweep.json('resume out/classic-002 --workers 1 --json')).toMatchObject({
    seed: '5',
    runs: 410,
  });
  expect(sweep.list('out/classic-002/plots')).toEqual(plots);
  for (const name of ['populations.csv', 'report.html', 'plots/h30-z05-r1.png']) {
    expect(sweep.read(`out/classic-002/${name}`, 'hex')).toBe(sweep.read(`${folder}/${name}`, 'hex'));
  }
});

it.each([
  ['--out full', 2, /full is not an empty folder/],
  ['--out full/kept', 2, /not an empty folder/],
  ['--out full/kept/below', 1, /Cannot write/],
  ['--set humans=3', 2, /varies humans/],
  ['--set biteChanse=1', 2, /--set: .*Did you mean biteChance/],
  ['--workers 0', 2, /--workers must be a whole number from 1/],
  ['--replicates 2.5', 2, /--replicates must be/],
])('sims-sweep %s exits %i and writes nothing', async (args, status, message) => {
  mkdirSync(sweep.path('full'));
  sweep.write('full/kept', 'kept');
  expect(await sweep.run(args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect([sweep.list(), sweep.list('full'), sweep.read('full/kept')]).toEqual([['full'], ['kept'], 'kept']);
});
