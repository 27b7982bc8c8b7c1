import { formatNumber } from '@sims/core/internal';
import { max } from 'd3-array';
import { invalidPlan } from '../plan/errors';
import { isWholeBetween } from '../plan/option-types';
import type { PlanRecord } from '../plan/plan';
import { derivedNames } from '../plan/probes';
import { checkPlan } from '../prepare/check-plan';
import { Pilot } from '../prepare/pilot';
import type { ModelHost } from '../run/model-host';
import type { Evaluator } from '../study/evaluator';
import type { FitAnswer, FitQuestion, FitStudy, Observed } from '../study/fit-types';
import { runStudy, type Posed, type StudyOptions } from '../study/run-study';

const SAMPLES = { default: 2048, fewest: 256, most: 100_000 };
const MOST_PARAMS = 12;
/** Of a round's series, which are held in memory. */
const MOST_VALUES = 30_000_000;

/** Approximate Bayesian computation. If `signal` aborts, it throws the signal's reason. */
export async function fit(study: FitStudy, options: StudyOptions = {}): Promise<FitAnswer> {
  const { samples = SAMPLES.default } = study;
  if (Object.keys(study.params).length > MOST_PARAMS)
    throw invalidPlan(`fit takes up to ${MOST_PARAMS} parameters.`);
  if (!isWholeBetween(samples, SAMPLES.fewest, SAMPLES.most))
    throw invalidPlan(
      `samples must be a whole number from ${SAMPLES.fewest} to ${formatNumber(SAMPLES.most)}.`,
    );

  const ask = async (plan: PlanRecord, host: ModelHost): Promise<Posed<FitQuestion>> => {
    const question = { kind: 'fit', observed: await readData(study.observed, plan, host), samples } as const;
    return { plan: withObservedSeries(plan, question), question };
  };
  return runStudy(study, { kind: 'fit', ask, method: answerFit }, options);
}

/** Each method has libraries of its own, which only it loads. */
export async function answerFit(question: FitQuestion, evaluator: Evaluator): Promise<FitAnswer> {
  const { sequentialAbc } = await import('./sequential-abc');
  return sequentialAbc(question, evaluator);
}

async function readData(
  source: FitStudy['observed'],
  record: PlanRecord,
  host: ModelHost,
): Promise<Observed[]> {
  const plan = await checkPlan(record, host);
  const { metrics, texts } = await new Pilot(plan, host).names();
  const names = [...metrics.filter((name) => !texts.includes(name)), ...derivedNames(record.probes)];
  const { readObserved } = await import('./read-observed');
  return readObserved(source, names, plan.resolution.stepName);
}

/** Data over time need each run to record the same metrics at the same steps. */
function withObservedSeries(plan: PlanRecord, { observed, samples }: FitQuestion): PlanRecord {
  const steps = observed.flatMap((one) => one.steps ?? []);
  if (steps.length === 0) return plan;

  const last = max(steps)!;
  const every = steps.reduce(commonDivisor) || 1;
  const fitting = Math.floor(MOST_VALUES / (observed.length * (last / every + 1)));
  if (samples > fitting)
    throw invalidPlan(
      `The data reach step ${formatNumber(last)}, which is too long for ${formatNumber(samples)} samples. Give ${formatNumber(fitting)} or fewer, or keep only the rows of every tenth step.`,
    );
  const probes = {
    derived: plan.probes?.derived ?? [],
    series: observed.map(({ metric }) => metric),
    every,
    counts: [],
  };
  // What a run does after the last observation does not matter.
  return { ...plan, probes, maxSteps: Math.min(last, plan.maxSteps ?? last) };
}

function commonDivisor(first: number, second: number): number {
  return second === 0 ? first : commonDivisor(second, first % second);
}
