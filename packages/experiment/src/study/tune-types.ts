import type { Study } from './study';

/** The metric's mean at one value of the parameter. */
export interface Measurement {
  readonly value: number;
  /** With its 95% interval, which a number that never varied does not have. */
  readonly mean: number;
  readonly low?: number;
  readonly high?: number;
  readonly runs: number;
}

/** The best value found, measured on fresh seeds. `runs` counts the search too. */
export interface BestValue extends Measurement {
  /** Whether that mean is within the tolerance of the target. */
  readonly reached: boolean;
  /** As asked, or the default. */
  readonly tolerance: number;
  /** After a miss: the nearest two values whose means lay on either side of the target, if any did. */
  readonly bracket?: readonly [Measurement, Measurement];
}

/** Which settings give these means, or the most or the least of one? It has one of the three. */
export interface TuneStudy extends Study<'tune'> {
  /** By metric. If they cannot all be met, a later one gives way before an earlier one that is as hard. */
  readonly targets?: Readonly<Record<string, number>>;
  readonly maximize?: string;
  readonly minimize?: string;
  /** For every target, or by metric. Default 0.01, or 1% of the target if that is more, or a quarter if that is less. */
  readonly tolerance?: number | Readonly<Record<string, number>>;
}

/** A value for a metric's mean to meet, or an end to push it to. */
export interface Goal {
  readonly metric: string;
  readonly aim: number | 'most' | 'least';
  /** A target always has one. */
  readonly tolerance?: number | undefined;
}

/** A tuning, as its folder keeps it. */
export interface TuneQuestion {
  readonly kind: 'tune';
  readonly goals: readonly Goal[];
}

/** The settings found, measured on fresh seeds. Its `value`, `mean`, `low` and `high` are of the first parameter and the first goal. */
export interface TuneAnswer extends BestValue {
  readonly kind: 'tune';
  readonly seed: string;
  readonly values: Readonly<Record<string, number>>;
  /** By metric, with 95% intervals. One to maximise or minimise is reached if no step along a parameter betters it. */
  readonly targets: Readonly<Record<string, Pick<BestValue, 'mean' | 'low' | 'high' | 'reached'>>>;
  /** The settings that the search went through, with each goal's mean as it then seemed. */
  readonly trail: readonly { readonly values: readonly number[]; readonly means: readonly number[] }[];
}

/** One parameter and one target have a method of their own, which needs no surface and finds a step. */
export function isOneToOne(goals: readonly Goal[], params: number): boolean {
  return params === 1 && goals.length === 1 && typeof goals[0]!.aim === 'number';
}
