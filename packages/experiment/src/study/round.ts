import type { Outcome } from '../run/outcome';

/** A point that a study tries. Trials with one `key` meet the same seeds. */
export interface Trial {
  readonly key: string;
  readonly values: readonly number[];
}

/** Trials that are run together. */
export interface Round {
  readonly trials: readonly Trial[];
  /** For each. With a stop rule, the most. */
  readonly replicates: number;
}

export interface TrialResult extends Trial {
  /** None is an error. */
  readonly outcomes: readonly Outcome[];
}
