import type { Outcome } from '../engine/batch';

/** A point to run. Points with one `key` meet the same seeds. */
export interface Trial {
  readonly key: string;
  readonly values: readonly number[];
}

export interface Round {
  readonly trials: readonly Trial[];
  /** For each. With a stop rule, the most. */
  readonly replicates: number;
}

export interface Tried extends Trial {
  /** None is an error. */
  readonly outcomes: readonly Outcome[];
}
