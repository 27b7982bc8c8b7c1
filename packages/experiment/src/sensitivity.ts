import { formatNumber } from '@sims/core';
import { invalidPlan } from './plan/values';
import { startStudy } from './study/conduct-study';
import type { Study, StudyOptions } from './study/study';

const USUAL_SAMPLES = 1024;
const FEWEST_SAMPLES = 8;
const MOST_PARAMS = 400;
/** All are held in memory. */
const MOST_RUNS = 2_000_000;

/** Which of these parameters matter, each uniform on its range? */
export interface SensitivityStudy extends Study {
  /** The metrics to explain, by name or as `NAME=EXPRESSION`. */
  readonly metric: readonly string[];
  /** The base sample, best a power of two. The study has three more than its parameters times as many runs. Default 1,024. */
  readonly samples?: number;
}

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

export interface SensitivityAnswer {
  readonly kind: 'sensitivity';
  readonly seed: string;
  readonly runs: number;
  /** By metric, and then by parameter. Chance is the factor `seed`. */
  readonly indices: Readonly<Record<string, Readonly<Record<string, SobolIndices>>>>;
  /** Metrics that never varied, and so have no indices. */
  readonly constant: readonly string[];
}

/** Sobol's indices. If `signal` aborts, it throws the signal's reason. */
export async function sensitivity(
  study: SensitivityStudy,
  options: StudyOptions = {},
): Promise<SensitivityAnswer> {
  const { samples = USUAL_SAMPLES } = study;
  const { length } = Object.keys(study.params);
  const most = Math.floor(MOST_RUNS / (length + 3));
  if (length > MOST_PARAMS) throw invalidPlan(`sensitivity takes up to ${MOST_PARAMS} parameters.`);
  if (!Number.isInteger(samples) || samples < FEWEST_SAMPLES || samples > most)
    throw invalidPlan(
      `With these parameters, samples must be a whole number from ${FEWEST_SAMPLES} to ${formatNumber(most)}.`,
    );
  const { answer } = await startStudy(
    study,
    (plan) => {
      if (!plan.shown) throw invalidPlan('sensitivity needs at least one metric.');
      return Promise.resolve({ plan, question: { kind: 'sensitivity', metrics: plan.shown, samples } });
    },
    options,
  );
  return answer as SensitivityAnswer;
}
