import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { usableCores } from '../src/pool/machine';
import { newPath, removeScratch } from './sweeps';

afterAll(removeScratch);

it.each([
  ['0::/', { 'cpu.max': '50000 100000\n' }, 1],
  ['0::/jobs/7', { 'jobs/cpu.max': '100000 100000\n', 'jobs/7/cpu.max': 'max 100000\n' }, 1],
  ['4:cpu,cpuacct:/docker/a', { 'cpu/cpu.cfs_quota_us': '100000\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 1],
  ['4:cpu,cpuacct:/', { 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, Infinity],
  ['0::/', { 'cpu.max': '150000 100000\n' }, 2],
  ['', {}, Infinity],
])('keeps to the quota of the control group %s (%#)', (group, files, cores) => {
  const root = newPath();
  const all = [
    ['proc/self/cgroup', `${group}\n`],
    ...Object.entries(files).map(([name, text]) => [`sys/fs/cgroup/${name}`, text]),
  ];
  for (const [name, text] of all) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  expect(usableCores(root)).toBe(Math.min(cores, availableParallelism()));
});
