import type { Study } from './study';

/** Which of these parameters matter, each uniform on its range? */
export interface SensitivityStudy extends Study<'sensitivity'> {
  /** The metrics to explain, by name or as `NAME=EXPRESSION`. */
  readonly metric: readonly string[];
  /** The base sample, best a power of two. The study has three more than its parameters times as many runs. Default 1,024. */
  readonly samples?: number;
}

/** A study of sensitivity, as its folder keeps it. */
export interface SensitivityQuestion {
  readonly kind: 'sensitivity';
  readonly metrics: readonly string[];
  readonly samples: number;
}

/** Shares of a metric's variance, each with its 95% interval. */
export interface SobolIndices {
  /** What the factor makes alone. */
  readonly first: number;
  readonly firstLow: number;
  readonly firstHigh: number;
  /** And together with any others, chance too. */
  readonly total: number;
  readonly totalLow: number;
  readonly totalHigh: number;
  /** For a parameter, its total less what it makes with chance: one that only reshuffles the dice has 0. For `seed`, its total. */
  readonly net: number;
  readonly netLow: number;
  readonly netHigh: number;
}

/** What `sensitivity` gives. */
export interface SensitivityAnswer {
  readonly kind: 'sensitivity';
  readonly seed: string;
  readonly runs: number;
  /** By metric, and then by parameter. Chance is the factor `seed`. */
  readonly indices: Readonly<Record<string, Readonly<Record<string, SobolIndices>>>>;
  /** Metrics that never varied, and so have no indices. */
  readonly constant: readonly string[];
}
