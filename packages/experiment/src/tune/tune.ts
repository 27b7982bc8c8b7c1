import { invalidPlan } from '../plan/errors';
import type { PlanRecord } from '../plan/plan';
import type { Evaluator } from '../study/evaluator';
import { runStudy, type Posed, type StudyOptions } from '../study/run-study';
import {
  isOneToOne,
  type Goal,
  type TuneAnswer,
  type TuneQuestion,
  type TuneStudy,
} from '../study/tune-types';

const MOST_PARAMS = 8;
/** The default tolerance: a hundredth of the target, and at least an amount, but never so much that 0 would pass for it. */
const TOLERANCE = { least: 0.01, largestShare: 0.25 };

/** Searches for the settings, whichever way the metrics slope. If `signal` aborts, it throws the signal's reason. */
export async function tune(study: TuneStudy, options: StudyOptions = {}): Promise<TuneAnswer> {
  const params = Object.keys(study.params).length;
  if (params > MOST_PARAMS)
    throw invalidPlan(`tune takes up to ${MOST_PARAMS} parameters. sensitivity shows which matter.`);
  const goals = goalsOf(study);
  const { metric, tolerance } = goals[0]!;
  // A plan checks the names of these metrics. With precision, it also has the intervals that allow for stopping.
  const planOptions = isOneToOne(goals, params)
    ? { precision: { metric, halfWidth: tolerance! } }
    : { metric: [...(study.metric ?? []), ...goals.map((goal) => goal.metric)] };
  const ask = (plan: PlanRecord): Posed<TuneQuestion> => ({ plan, question: { kind: 'tune', goals } });
  return runStudy(study, { kind: 'tune', planOptions, ask, method: answerTune }, options);
}

/** Each method has libraries of its own, which only it loads. */
export async function answerTune(
  { goals }: TuneQuestion,
  evaluator: Evaluator,
  { onMeasured }: StudyOptions,
): Promise<TuneAnswer> {
  if (isOneToOne(goals, evaluator.space.size)) {
    const { tuneOne } = await import('./tune-one');
    return tuneOne(goals[0]!, evaluator, onMeasured);
  }
  const { tuneMany } = await import('./tune-many');
  return tuneMany(goals, evaluator);
}

function defaultTolerance(size: number): number {
  if (size === 0) return TOLERANCE.least;
  return Math.min(Math.max(TOLERANCE.least, size / 100), TOLERANCE.largestShare * size);
}

function goalsOf({ targets = {}, maximize, minimize, tolerance }: TuneStudy): Goal[] {
  const toleranceOf = (metric: string): number | undefined => {
    const given = typeof tolerance === 'object' ? tolerance[metric] : tolerance;
    if (given !== undefined && !(given > 0)) throw invalidPlan('The tolerance must be above 0.');
    return given;
  };
  const goals = Object.entries(targets).map(([metric, aim]): Goal => {
    if (!Number.isFinite(aim)) throw invalidPlan(`The target of ${metric} must be a number.`);
    return {
      metric,
      aim,
      tolerance: toleranceOf(metric) ?? defaultTolerance(Math.abs(aim)),
    };
  });
  if (maximize !== undefined) goals.push({ metric: maximize, aim: 'most', tolerance: toleranceOf(maximize) });
  if (minimize !== undefined)
    goals.push({ metric: minimize, aim: 'least', tolerance: toleranceOf(minimize) });

  const hasExtreme = (maximize ?? minimize) !== undefined;
  if (goals.length === 0 || (hasExtreme && goals.length > 1))
    throw invalidPlan('tune needs targets, or one metric to maximize, or one to minimize.');
  const named = typeof tolerance === 'object' ? Object.keys(tolerance) : [];
  const stray = named.find((name) => !goals.some(({ metric }) => metric === name));
  if (stray !== undefined) throw invalidPlan(`${stray} has a tolerance, and no target.`);
  return goals;
}
