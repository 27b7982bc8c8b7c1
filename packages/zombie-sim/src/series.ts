import type { Metrics } from '@sims/core';
import type { ZombieMetrics } from './metrics';

/** The populations after a timestep, and the causes summed from the start. `ownCauses` are the names of a mod's metrics. */
export function seriesRow(metrics: ZombieMetrics, ownCauses: readonly string[]): Record<string, number> {
  const { turned, diedOfExhaustion, diedOfAge, diedOfTheft, slain, diedOfBites } = metrics;
  const { steps: timestep, finalHumans: humans, finalZombies: zombies } = metrics;
  const causes = { turned, diedOfExhaustion, diedOfAge, diedOfTheft, slain, diedOfBites };
  const row: Record<string, number> = { timestep, humans, zombies, ...causes };
  for (const name of ownCauses) row[name] = (metrics as Metrics)[name] as number;
  return row;
}
