import { formatNumber } from '@sims/core/internal';
import { invalidPlan } from '../plan/errors';
import { isWholeBetween } from '../plan/option-types';
import type { PlanRecord } from '../plan/plan';
import type { Evaluator } from '../study/evaluator';
import { runStudy, type Posed, type StudyOptions } from '../study/run-study';
import type { SensitivityAnswer, SensitivityQuestion, SensitivityStudy } from '../study/sensitivity-types';
import { FEWEST_SAMPLES, MOST_PARAMS, mostSamples } from './limits';

const DEFAULT_SAMPLES = 1024;

/** Sobol's indices. If `signal` aborts, it throws the signal's reason. */
export async function sensitivity(
  study: SensitivityStudy,
  options: StudyOptions = {},
): Promise<SensitivityAnswer> {
  const { samples = DEFAULT_SAMPLES } = study;
  const params = Object.keys(study.params).length;
  const most = mostSamples(params + 3);
  if (params > MOST_PARAMS) throw invalidPlan(`sensitivity takes up to ${MOST_PARAMS} parameters.`);
  if (!isWholeBetween(samples, FEWEST_SAMPLES, most))
    throw invalidPlan(
      `With these parameters, samples must be a whole number from ${FEWEST_SAMPLES} to ${formatNumber(most)}.`,
    );

  const ask = (plan: PlanRecord): Posed<SensitivityQuestion> => {
    if (!plan.shown) throw invalidPlan('sensitivity needs at least one metric.');
    return { plan, question: { kind: 'sensitivity', metrics: plan.shown, samples } };
  };
  return runStudy(study, { kind: 'sensitivity', ask, method: answerSensitivity }, options);
}

/** Each method has libraries of its own, which only it loads. */
export async function answerSensitivity(
  question: SensitivityQuestion,
  evaluator: Evaluator,
): Promise<SensitivityAnswer> {
  const { sobolIndices } = await import('./sobol-indices');
  return sobolIndices(question, evaluator);
}
