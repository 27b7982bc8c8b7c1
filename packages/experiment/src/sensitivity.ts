import { formatNumber } from '@sims/core/internal';
import { invalidPlan } from './plan/values';
import { startStudy } from './study/conduct-study';
import type { StudyOptions } from './study/options';
import type { SensitivityAnswer, SensitivityStudy } from './study/sensitivity/question';

const USUAL_SAMPLES = 1024;
const FEWEST_SAMPLES = 8;
const MOST_PARAMS = 400;
/** All are held in memory. */
const MOST_RUNS = 2_000_000;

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
