import { invalidPlan } from './plan/values';
import { startStudy } from './study/conduct-study';
import type { StudyOptions } from './study/options';
import { isOneToOne, type Goal, type TuneAnswer, type TuneStudy } from './study/tune/question';

const MOST_PARAMS = 8;

/** Searches for the settings, whichever way the metrics slope. If `signal` aborts, it throws the signal's reason. */
export async function tune(study: TuneStudy, options: StudyOptions = {}): Promise<TuneAnswer> {
  const { length } = Object.keys(study.params);
  if (length > MOST_PARAMS)
    throw invalidPlan(`tune takes up to ${MOST_PARAMS} parameters. sensitivity shows which matter.`);
  const goals = goalsOf(study);
  const [first] = goals;
  // A stop rule checks the name of its own metric, and has the intervals that allow for stopping.
  const plan = isOneToOne(goals, length)
    ? { ...study, precision: { metric: first!.metric, halfWidth: first!.tolerance! } }
    : { ...study, metric: [...(study.metric ?? []), ...goals.map(({ metric }) => metric)] };
  const { answer } = await startStudy(
    plan,
    (settled) => Promise.resolve({ plan: settled, question: { kind: 'tune', goals } }),
    options,
  );
  return answer as TuneAnswer;
}

function goalsOf({ targets = {}, maximize, minimize, tolerance }: TuneStudy): Goal[] {
  const aims: (readonly [string, Goal['aim']])[] = [
    ...Object.entries(targets),
    ...(maximize === undefined ? [] : [[maximize, 'most'] as const]),
    ...(minimize === undefined ? [] : [[minimize, 'least'] as const]),
  ];
  if (aims.length === 0 || (aims.length > 1 && (maximize ?? minimize) !== undefined))
    throw invalidPlan('tune needs targets, or one metric to maximize, or one to minimize.');
  const stray = Object.keys(typeof tolerance === 'object' ? tolerance : {}).find(
    (name) => !aims.some(([metric]) => metric === name),
  );
  if (stray !== undefined) throw invalidPlan(`${stray} has a tolerance, and no target.`);
  return aims.map(([metric, aim]) => {
    const isTarget = Object.hasOwn(targets, metric);
    if (isTarget && !Number.isFinite(aim)) throw invalidPlan(`The target of ${metric} must be a number.`);
    const given = typeof tolerance === 'object' ? tolerance[metric] : tolerance;
    if (given !== undefined && !(given > 0)) throw invalidPlan('The tolerance must be above 0.');
    return {
      metric,
      aim,
      tolerance: given ?? (isTarget ? Math.max(0.01, Math.abs(Number(aim)) / 100) : undefined),
    };
  });
}
