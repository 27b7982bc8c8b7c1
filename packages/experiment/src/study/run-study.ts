import { Rng } from '@sims/core';
import type { Lock } from '../folder/lock';
import { createFolder, requireEmpty } from '../folder/new-folder';
import { pickOptions } from '../plan/option-values';
import type { CheckedPlan, Plan, PlanRecord } from '../plan/plan';
import { withHost, type PoolHost } from '../pool/pool-host';
import { checkNewPlan } from '../prepare/check-new-plan';
import { resolvePoints } from '../prepare/check-plan';
import { resolvePlan } from '../prepare/resolve-plan';
import type { ModelHost } from '../run/model-host';
import { chooseRunner, type OpenRunner, type RunOptions } from '../sweep/choose-runner';
import { RepeatCheck } from '../sweep/repeat-check';
import { UnreadNames } from '../sweep/unread-names';
import { Evaluator } from './evaluator';
import type { FinishedStudy, Question, StudyAnswer, StudyRecord } from './record';
import { Rounds } from './rounds';
import { resolveRanges, Space } from './space';
import type { Study } from './study';
import { writeStudyFile } from './study-folder';
import type { Measurement } from './tune-types';

/** Points that are tried in search of one that the model allows. */
const MOST_ANCHORS = 256;

/** How a study is run. None of it changes the answer. */
export interface StudyOptions extends RunOptions {
  /** A new or empty folder, for the runs and the answer. `resumeStudy` goes on from it. */
  readonly out?: string;
  /** Called before the first run, once the study is known to be valid and its folder is locked. */
  readonly onStart?: (record: StudyRecord) => void;
  /** Hears each value that is tried, where one parameter is tuned to one target. */
  readonly onMeasured?: (measurement: Measurement) => void;
}

/** Finds a question's answer. It has the model run only through `evaluator`. */
type Method<Asked, Answer> = (
  question: Asked,
  evaluator: Evaluator,
  options: StudyOptions,
) => Promise<Answer>;

/** What makes a study one of its kind. */
interface StudyKind<Asked extends Question, Answer> {
  readonly kind: Asked['kind'];
  /** Options of the plan that the method needs, over those of the study. */
  readonly planOptions?: Partial<Plan>;
  /** Gives the question, and the plan with any changes, once the model is known. */
  readonly ask: (plan: PlanRecord, host: ModelHost) => Posed<Asked> | Promise<Posed<Asked>>;
  readonly method: Method<Asked, Answer>;
}

export type Posed<Asked extends Question> = Pick<StudyRecord<Asked>, 'plan' | 'question'>;

/** A study that is checked, and for which nothing has been written yet. */
interface CheckedStudy<Asked extends Question> {
  readonly record: StudyRecord<Asked>;
  /** The plan that every round shares. */
  readonly base: CheckedPlan;
  /** Only for a new study. */
  readonly unread?: UnreadNames;
  /** Locks the folder, and makes it first if it is new. */
  readonly takeFolder: (folder: string) => Lock;
}

/** Validates a new study, and answers it. If `signal` aborts, it throws the signal's reason. */
export async function runStudy<Asked extends Question, Answer extends StudyAnswer>(
  study: Study,
  { kind, planOptions, ask, method }: StudyKind<Asked, Answer>,
  options: StudyOptions,
): Promise<Answer> {
  if (options.out !== undefined) requireEmpty(options.out);
  const { model, presets, set, seed, params } = study;
  const vary = Object.fromEntries(Object.entries(params).map(([name, { low }]) => [name, [low]]));
  const plan = {
    ...pickOptions(study, ['record', 'plan'], kind),
    ...planOptions,
    model,
    presets,
    set,
    seed,
    vary,
  };

  const { answer } = await finishStudy(method, options, async (host) => {
    const draft = await resolvePlan(plan, host);
    const { schema } = await host.describe(draft.model);
    const ranges = resolveRanges(params, schema);
    const posed = await ask(await atAllowedPoint(draft, new Space(ranges), host), host);
    const record = { ...posed, ranges };
    const base = await checkNewPlan(record.plan, host);
    return {
      record,
      base,
      unread: await UnreadNames.of(base, host),
      takeFolder: (folder) => createFolder(folder, () => writeStudyFile(folder, record)),
    };
  });
  return answer;
}

/** What every study goes through, new or resumed. Without `out`, its rounds are kept in a temporary folder. */
export async function finishStudy<Asked extends Question, Answer extends StudyAnswer>(
  method: Method<Asked, Answer>,
  options: StudyOptions,
  check: (host: PoolHost) => Promise<CheckedStudy<Asked>>,
): Promise<FinishedStudy<Answer>> {
  try {
    return await withHost(options, async (host) => {
      const { record, base, unread, takeFolder } = await check(host);
      const open = await chooseRunner(base, host, options);
      const openRunner: OpenRunner = unread ? (folder) => unread.watching(open(folder)) : open;
      const repeats = new RepeatCheck(base.record, host, options.signal);
      const rounds = new Rounds({
        ...options,
        record,
        base,
        takeFolder,
        openRunner,
        repeats,
        warn: host.pool.warn,
      });
      try {
        const answer = await method(record.question, new Evaluator(record, base, host, rounds), options);
        await repeats.afterLastRun();
        unread?.afterLastRun(options.out);
        rounds.finish(answer);
        return { record, answer };
      } finally {
        await rounds.close();
      }
    });
  } catch (error) {
    options.signal?.throwIfAborted();
    throw error;
  }
}

/** The plan at a point that the model allows: the middle of the ranges, or else another. */
async function atAllowedPoint(plan: PlanRecord, space: Space, host: ModelHost): Promise<PlanRecord> {
  const firstAllowed = async (candidates: number[][]): Promise<number[] | undefined> => {
    const variations = candidates.map((values) => ({ params: space.named(values) }));
    const { points } = await resolvePoints(plan, host, variations);
    return candidates.find((_, index) => points[index]!.refusal === undefined);
  };
  const rng = new Rng(plan.seed, 'anchor');
  const middle = space.valuesAt(space.ranges.map(() => 0.5));
  const others = Array.from({ length: MOST_ANCHORS - 1 }, () =>
    space.valuesAt(space.ranges.map(() => rng.float())),
  );
  // If there is none, the check of the plan tells why.
  const anchor = (await firstAllowed([middle])) ?? (await firstAllowed(others)) ?? middle;
  return { ...plan, vary: Object.entries(space.named(anchor)).map(([name, value]) => [name, [value]]) };
}
