import type { Precision } from '../plan/option-types';
import type { Tally } from './tally';

/** Fewer runs than this say little about their own spread. */
export const FEWEST_RUNS = 50;
/** A number's skew needs more to show. */
const FEWEST_RUNS_OF_A_NUMBER = 75;
/** A metric that has never varied may hide a rare event, so it is given this many runs to show one. */
const RUNS_WITHOUT_VARIETY = 10_000;
/** So may one that has hardly varied, beside what was asked. This many show 99 of 100 events that have a chance of 1%. */
const RUNS_WITH_LITTLE_VARIETY = 500;
/** Little variety is a standard deviation below this many half-widths: nine runs would have been enough. */
const LITTLE_VARIETY = 1.5;

/** Whether a point has had enough runs. It is asked after every one, so the answer does not depend on batches. */
export interface StopRule {
  readonly metric: string;
  isEnough(tally: Tally, runs: number): boolean;
}

export function precisionRule({ metric, halfWidth }: Precision): StopRule {
  return {
    metric,
    isEnough(tally, runs) {
      if (!tally.varies) return runs >= RUNS_WITHOUT_VARIETY && (tally.n < 2 || tally.isWithin(halfWidth));
      return isPrecise(tally, halfWidth);
    },
  };
}

/** Whether a sample that varies may stop. */
export function isPrecise(tally: Tally, halfWidth: number): boolean {
  if (tally.isShare) return tally.n >= FEWEST_RUNS && tally.isWithin(halfWidth);
  const fewest = tally.sd < LITTLE_VARIETY * halfWidth ? RUNS_WITH_LITTLE_VARIETY : FEWEST_RUNS_OF_A_NUMBER;
  return tally.n >= fewest && tally.isWithin(halfWidth);
}
