import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';

/** What a process needs besides its heap. */
const OVERHEAD_BYTES = 2 ** 29;
/** Of the machine's, for all the workers together. */
const SHARE_OF_MEMORY = 0.75;

/** The cores that this program may keep busy. Node 20 does not know of a container's or a job's quota. */
export function usableCores(root = '/'): number {
  const read = (...path: string[]): string => {
    try {
      return readFileSync(join(root, ...path), 'utf8');
    } catch {
      return '';
    }
  };
  // A quota may be set on our own control group or on any above it, in either version of their files.
  const groups = read('proc/self/cgroup').matchAll(/^\d+:(?:|(?:.*,)?cpu(?:,.*)?):(.*)$/gm);
  const quotas = [...groups].flatMap(([, group = '']) =>
    group.split('/').flatMap((_, depth, parts) => {
      const path = parts.slice(0, depth + 1).join('/');
      const version1 = ['quota', 'period'].map((name) =>
        read('sys/fs/cgroup/cpu', path, `cpu.cfs_${name}_us`),
      );
      const version2 = read('sys/fs/cgroup', path, 'cpu.max').split(' ');
      return [version1, version2].map(([quota, period]) => Number(quota) / Number(period));
    }),
  );
  return Math.min(availableParallelism(), ...quotas.filter((cores) => cores > 0).map(Math.ceil));
}

/** The memory that each of some workers may take: its share of the machine, and no less than Node's own heap. */
export function memoryFor(workers: number): number {
  const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(
    (SHARE_OF_MEMORY * machine) / workers,
    getHeapStatistics().heap_size_limit + OVERHEAD_BYTES,
  );
}
