import { SimsError } from '@sims/core';
import { makeFolder, writeWholeFile } from '@sims/files';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Lock } from '../folder/lock';
import {
  parseStored,
  readJson,
  recordSchema,
  STUDY_FILE,
  takeFolder,
  writeJson,
} from '../folder/record-file';
import type { FinishedStudy, StudyAnswer, StudyRecord } from './record';
import type { Round } from './round';
import * as v from 'valibot';

const FORMAT = 2;
const ANSWER_FILE = 'answer.json';

const numbers = v.array(v.number());
const goalSchema = v.object({
  metric: v.string(),
  aim: v.union([v.number(), v.picklist(['most', 'least'])]),
  tolerance: v.optional(v.number()),
});
const studySchema = v.object({
  plan: recordSchema,
  ranges: v.array(v.object({ name: v.string(), low: v.number(), high: v.number(), whole: v.boolean() })),
  question: v.variant('kind', [
    v.object({ kind: v.literal('sensitivity'), metrics: v.array(v.string()), samples: v.number() }),
    v.object({ kind: v.literal('tune'), goals: v.array(goalSchema) }),
    v.object({
      kind: v.literal('fit'),
      samples: v.number(),
      observed: v.array(v.object({ metric: v.string(), steps: v.optional(numbers), values: numbers })),
    }),
  ]),
});
const roundSchema = v.object({
  replicates: v.number(),
  trials: v.array(v.object({ key: v.string(), values: numbers })),
});

/** Whether a folder is that of a study, and not of a sweep. */
export function isStudyFolder(folder: string): boolean {
  return existsSync(join(folder, STUDY_FILE));
}

export function createStudyFolder(folder: string, record: StudyRecord): Lock {
  return takeFolder(folder, () => writeJson(join(folder, STUDY_FILE), { formatVersion: FORMAT, ...record }));
}

export function readStudyRecord(folder: string): StudyRecord {
  const path = join(folder, STUDY_FILE);
  if (!existsSync(path))
    throw new SimsError('INVALID_FOLDER', `${folder} is not the folder of a study: it has no ${STUDY_FILE}.`);
  const json = readJson(path) as { formatVersion?: number } | null;
  if ((json?.formatVersion ?? FORMAT) > FORMAT)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `${folder} has format ${json!.formatVersion!}, and this version of Sims reads up to ${FORMAT}. Update Sims to open it.`,
    );
  return parseStored(studySchema, json, path);
}

/** The folder of a round, and its points: those that are stored there, or else those given, which then are. */
export function enterRound(study: string, number: number, given: Round): { folder: string; round: Round } {
  const folder = join(study, 'rounds', String(number).padStart(3, '0'));
  const path = join(folder, 'points.json');
  if (existsSync(path)) return { folder, round: parseStored(roundSchema, readJson(path), path) };
  makeFolder(folder);
  writeWholeFile(path, `${JSON.stringify(given)}\n`);
  return { folder, round: given };
}

export function writeAnswer(folder: string, answer: StudyAnswer): void {
  writeJson(join(folder, ANSWER_FILE), answer);
}

/** The finished study in a folder. It loads no model. */
export function readStudy(folder: string): FinishedStudy {
  const [record, path] = [readStudyRecord(folder), join(folder, ANSWER_FILE)];
  if (!existsSync(path)) throw new SimsError('INVALID_FOLDER', `${folder} is unfinished. Resume it first.`);
  const answer = parseStored(v.looseObject({ kind: v.literal(record.question.kind) }), readJson(path), path);
  return { record, answer: answer as unknown as StudyAnswer };
}
