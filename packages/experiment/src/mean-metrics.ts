import type { Metrics } from '@sims/core';

/** The mean of each numeric or boolean metric over some runs. */
export function meanMetrics(runs: readonly { readonly metrics: Metrics }[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const { metrics } of runs) {
    for (const [name, value] of Object.entries(metrics)) {
      if (typeof value !== 'string') sums.set(name, (sums.get(name) ?? 0) + Number(value));
    }
  }
  return Object.fromEntries([...sums].map(([name, sum]) => [name, sum / runs.length]));
}
