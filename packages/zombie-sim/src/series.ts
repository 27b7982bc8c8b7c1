import type { Causes, ZombieMetrics } from './metrics';

/** The populations after a timestep, and the causes summed from the start. */
export interface SeriesRow extends Causes {
  readonly timestep: number;
  readonly humans: number;
  readonly zombies: number;
}

/** One row of a run's time series, from its metrics as they stand. */
export function seriesRow(metrics: ZombieMetrics): SeriesRow {
  const { turned, diedOfExhaustion, diedOfAge, diedOfTheft, slain, diedOfBites } = metrics;
  const { steps: timestep, finalHumans: humans, finalZombies: zombies } = metrics;
  return { timestep, humans, zombies, turned, diedOfExhaustion, diedOfAge, diedOfTheft, slain, diedOfBites };
}
