import { Rng } from '@sims/core';
import { randomUUID } from 'node:crypto';
import { chooseRunner } from '../engine/choose-runner';
import { lockFolder, type Lock } from '../folder/lock';
import { requireEmpty } from '../folder/record-file';
import { checkNew } from '../plan/check-new';
import { checkRecord } from '../plan/check-plan';
import { Library } from '../plan/library';
import type { CheckedPlan, Plan, PlanRecord } from '../plan/plan';
import { readPoints } from '../plan/points';
import { settlePlan } from '../plan/settle-plan';
import { requireStored } from '../sweep';
import { withPool } from '../threads/pool';
import { Lab } from './lab';
import type { StudyOptions } from './options';
import type { FinishedStudy, StudyAnswer, StudyRecord } from './record';
import { settleRanges, Space } from './space';
import type { Study } from './study';
import { createStudyFolder, readStudyRecord, writeAnswer } from './study-folder';
import { isOneToOne } from './tune/question';

/** Points that are tried in search of one that the model allows. */
const MOST_ANCHORS = 256;

/** Gives a study's question, and its plan if that is to change, once the model is known. */
export type Pose = (plan: PlanRecord, library: Library) => Promise<Omit<StudyRecord, 'ranges'>>;

/** Validates a study and carries it out. If `signal` aborts, it throws the signal's reason. */
export function startStudy(
  study: Study & Pick<Plan, 'precision'>,
  pose: Pose,
  options: StudyOptions,
): Promise<FinishedStudy> {
  const { out, queue } = options;
  return conduct(options, async (library) => {
    if (out !== undefined) requireEmpty(out);
    const { model, preset, presets, set, seed, metric, maxSteps, timeout, precision, params } = study;
    const vary = Object.fromEntries(Object.entries(params).map(([name, { low }]) => [name, [low]]));
    const draft = await settlePlan(
      { model, preset, presets, set, seed, metric, maxSteps, timeout, precision, vary },
      library,
    );
    if (queue !== undefined) requireStored(draft, 'go to other machines');
    const ranges = settleRanges(params, (await library.findModel(draft.model)).facts?.params);
    const record = { ...(await pose(await anchored(draft, new Space(ranges), library), library)), ranges };
    const enter = (): Lock | undefined => (out === undefined ? undefined : createStudyFolder(out, record));
    return { record, base: await checkNew(record.plan, library), enter };
  });
}

/** Finishes the study in a folder. Only runs that are missing or damaged are done. */
export function resumeStudy(folder: string, options: Omit<StudyOptions, 'out'> = {}): Promise<FinishedStudy> {
  return conduct({ ...options, out: folder }, async (library) => {
    const record = readStudyRecord(folder);
    requireStored(record.plan, 'be resumed');
    return { record, base: await checkRecord(record.plan, library), enter: () => lockFolder(folder) };
  });
}

async function conduct(
  options: StudyOptions,
  prepare: (
    library: Library,
  ) => Promise<{ record: StudyRecord; base: CheckedPlan; enter: () => Lock | undefined }>,
): Promise<FinishedStudy> {
  const { out, catalog, signal } = options;
  return withPool(options, async (pool) => {
    const library = new Library(pool, catalog);
    const { record, base, enter } = await prepare(library);
    const openRunner = await chooseRunner(base, out ?? randomUUID(), library, options);
    const lab = new Lab({ record, base, library, options, openRunner, enter });
    const answer = await answerOf(record, lab, options).catch(async (error: unknown) => {
      await lab.close();
      throw error;
    });
    await lab.close(() => out !== undefined && writeAnswer(out, answer));
    return { record, answer };
  }).catch((error: unknown) => {
    signal?.throwIfAborted();
    throw error;
  });
}

/** Each method has libraries of its own, which only it loads. */
async function answerOf({ question }: StudyRecord, lab: Lab, options: StudyOptions): Promise<StudyAnswer> {
  switch (question.kind) {
    case 'sensitivity':
      return (await import('./sensitivity/sobol-indices')).sobolIndices(question, lab);
    case 'tune':
      return isOneToOne(question.goals, lab.space.size)
        ? (await import('./tune/tune-one')).tuneOne(question.goals[0]!, lab, options.onMeasured)
        : (await import('./tune/tune-many')).tuneMany(question.goals, lab);
    case 'fit':
      return (await import('./fit/sequential-abc')).sequentialAbc(question, lab);
  }
}

/** The plan at a point that the model allows: the middle of the ranges, or else another. */
async function anchored(plan: PlanRecord, space: Space, library: Library): Promise<PlanRecord> {
  const rng = new Rng(plan.seed, 'anchor');
  const points = Array.from({ length: MOST_ANCHORS }, (_, index) =>
    space.valuesAt(space.ranges.map(() => (index === 0 ? 0.5 : rng.float()))),
  );
  const model = await library.findModel(plan.model);
  const faultsOf = async (some: number[][]): Promise<(string | undefined)[]> => {
    const choices = some.map((values) => ({ preset: undefined, params: space.named(values) }));
    return (await readPoints(plan, model, library, choices)).points.map(({ fault }) => fault);
  };
  const [fault] = await faultsOf(points.slice(0, 1));
  // If there is none, the check of the plan tells why.
  const anchor = points[fault === undefined ? 0 : (await faultsOf(points)).indexOf(undefined)] ?? points[0]!;
  return { ...plan, vary: Object.entries(space.named(anchor)).map(([name, value]) => [name, [value]]) };
}
