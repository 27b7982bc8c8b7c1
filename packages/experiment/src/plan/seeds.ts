import { Rng } from '@sims/core';
import type { Named } from './values';

// A run's seed depends on the sweep's seed, the parameters that differ from their defaults and the
// replicate, and on nothing else. So a wider or longer sweep repeats the old rows.

export function pointKey(sweepSeed: string, changes: Named): string {
  const sorted = Object.keys(changes)
    .sort()
    .map((name) => [name, changes[name]]);
  return new Rng(sweepSeed, JSON.stringify(sorted)).seed();
}

export function runSeed(key: string, replicate: number): string {
  return new Rng(replicate, key).seed();
}
