import { formatNumber } from '@sims/core/internal';
import { offerOf } from './plan/check-new';
import { checkRecord } from './plan/check-plan';
import { invalidPlan } from './plan/values';
import { startStudy, type Pose } from './study/conduct-study';
import type { FitAnswer, FitStudy } from './study/fit/question';
import type { StudyOptions } from './study/options';

const SAMPLES = { usual: 2048, fewest: 256, most: 100_000 };
const MOST_PARAMS = 12;
/** Of a round's series, which are held in memory. */
const MOST_VALUES = 30_000_000;

/** Approximate Bayesian computation. If `signal` aborts, it throws the signal's reason. */
export async function fit(study: FitStudy, options: StudyOptions = {}): Promise<FitAnswer> {
  const { samples = SAMPLES.usual } = study;
  if (Object.keys(study.params).length > MOST_PARAMS)
    throw invalidPlan(`fit takes up to ${MOST_PARAMS} parameters.`);
  if (!Number.isInteger(samples) || samples < SAMPLES.fewest || samples > SAMPLES.most)
    throw invalidPlan(
      `samples must be a whole number from ${SAMPLES.fewest} to ${formatNumber(SAMPLES.most)}.`,
    );

  const pose: Pose = async (plan, library) => {
    const checked = await checkRecord(plan, library);
    const { metrics, texts } = await offerOf(checked, library);
    const derived = plan.probes?.derived ?? [];
    const names = [...metrics.filter((name) => !texts.includes(name)), ...derived.map(([name]) => name)];
    const observed = (await import('./study/fit/read-observed')).readObserved(
      study.observed,
      names,
      checked.reading.stepName,
    );
    const question = { kind: 'fit', observed, samples } as const;
    const steps = observed.flatMap((one) => one.steps ?? []);
    if (steps.length === 0) return { plan, question };

    const [last, every] = [
      steps.reduce((most, step) => Math.max(most, step)),
      steps.reduce(commonDivisor) || 1,
    ];
    const fitting = Math.floor(MOST_VALUES / (observed.length * (last / every + 1)));
    if (samples > fitting)
      throw invalidPlan(
        `The data reach step ${formatNumber(last)}, which is too long for ${formatNumber(samples)} samples. Give ${formatNumber(fitting)} or fewer, or keep only the rows of every tenth step.`,
      );
    const probes = { derived, series: observed.map(({ metric }) => metric), every, counts: [] };
    // What a run does after the last observation does not matter.
    return { plan: { ...plan, probes, maxSteps: Math.min(last, plan.maxSteps ?? last) }, question };
  };
  return (await startStudy(study, pose, options)).answer as FitAnswer;
}

function commonDivisor(first: number, second: number): number {
  return second === 0 ? first : commonDivisor(second, first % second);
}
