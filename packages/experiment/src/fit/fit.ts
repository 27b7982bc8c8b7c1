import { formatNumber } from '@sims/core/internal';
import { invalidPlan } from '../plan/errors';
import { isWholeBetween } from '../plan/option-types';
import type { PlanRecord } from '../plan/plan';
import { derivedNames } from '../plan/probes';
import { checkPlan } from '../prepare/check-plan';
import { Pilot } from '../prepare/pilot';
import type { ModelHost } from '../run/model-host';
import type { Evaluator } from '../study/evaluator';
import type { FitAnswer, FitQuestion, FitStudy } from '../study/fit-types';
import { runStudy, type Posed, type StudyOptions } from '../study/run-study';
import type { Data, ModelNames } from './read-observed';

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
    const names = await namesOf(plan, host);
    const { readObserved } = await import('./read-observed');
    const data = readObserved(study, names);
    requireRoom(data, samples);
    const { observed, reading } = data;
    return { plan: withProbes(plan, data, names), question: { kind: 'fit', observed, samples, reading } };
  };
  return runStudy(study, { kind: 'fit', ask, method: answerFit }, options);
}

/** Each method has libraries of its own, which only it loads. */
export async function answerFit(question: FitQuestion, evaluator: Evaluator): Promise<FitAnswer> {
  const { findAnswer } = await import('./answer');
  return findAnswer(question, evaluator);
}

async function namesOf(record: PlanRecord, host: ModelHost): Promise<ModelNames> {
  const plan = await checkPlan(record, host);
  const { metrics, texts, series } = await new Pilot(plan, host).names();
  return {
    metrics: [...metrics.filter((name) => !texts.includes(name)), ...derivedNames(record.probes)],
    series,
    derived: record.probes?.derived ?? [],
    stepName: plan.resolution.stepName,
  };
}

function requireRoom({ observed, steps }: Data, samples: number): void {
  const mostSamples = Math.floor(MOST_VALUES / (observed.length * steps.length));
  if (samples <= mostSamples) return;
  const mostRows = Math.floor(MOST_VALUES / (observed.length * samples));
  const fewerSamples = mostSamples < SAMPLES.fewest ? '' : `, or give --samples ${mostSamples}`;
  throw invalidPlan(
    `${formatNumber(steps.length)} rows of data are too many for ${formatNumber(samples)} samples. Keep at most ${formatNumber(mostRows)} of them${fewerSamples}.`,
  );
}

/** Each run works out what the columns stand for, at the steps of the rows. An expression is its own name. */
function withProbes(plan: PlanRecord, { observed, steps }: Data, names: ModelNames): PlanRecord {
  const fitted = observed.map(({ metric }) => metric);
  const expressions = fitted.filter((metric) => !names.metrics.includes(metric));
  const derived = [...names.derived, ...expressions.map((text) => [text, text] as const)];
  const probes = { derived, series: [], every: 1, counts: [] };
  const last = steps.at(-1);
  if (last === undefined) return derived.length > 0 ? { ...plan, probes } : plan;
  // What a run does after the last observation does not matter.
  const maxSteps = Math.min(last, plan.maxSteps ?? last);
  return { ...plan, probes: { ...probes, series: fitted, steps }, maxSteps };
}
