import type { Precision } from '../plan/option-types';
import type { Tally } from './tally';

/** Fewer runs than this say little about their own spread. It is enough for yes or no, where no run is far out. */
export const FEWEST_RUNS = 50;
/** One run in some hundreds may make most of a number's mean. */
const FEWEST_RUNS_OF_A_NUMBER = 1000;
/** A metric that has never varied may hide a rare event, so it is given this many runs to show one. */
const RUNS_WITHOUT_VARIETY = 10_000;

/** Whether a point has had enough runs. It is asked after every one, so the answer does not depend on batches. */
export interface StopRule {
  readonly metric: string;
  isEnough(tally: Tally, runs: number): boolean;
}

export function precisionRule({ metric, halfWidth }: Precision, minReplicates?: number): StopRule {
  return {
    metric,
    isEnough(tally, runs) {
      if (runs < (minReplicates ?? fewestRunsFor(tally))) return false;
      if (tally.varies)
        return tally.n >= Math.min(FEWEST_RUNS, minReplicates ?? Infinity) && tally.isWithin(halfWidth);
      return (tally.isExact || runs >= RUNS_WITHOUT_VARIETY) && (tally.n < 2 || tally.isWithin(halfWidth));
    },
  };
}

/** The runs after which a narrow interval can be believed. */
export function fewestRunsFor(tally: Tally): number {
  return tally.isBoolean ? FEWEST_RUNS : FEWEST_RUNS_OF_A_NUMBER;
}
