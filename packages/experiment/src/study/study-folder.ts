import { SimsError } from '@sims/core';
import { makeFolder, writeWholeFile } from '@sims/files';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { parseStored, readFolderFile, readJson, writeJson } from '../folder/json-file';
import { migrateAnswer, migratePlan } from '../folder/migrate';
import { FOLDER_FILES } from '../folder/new-folder';
import { recordSchema } from '../folder/record-schema';
import type { FinishedStudy, StudyAnswer, StudyRecord } from './record';
import type { Round } from './round';

const FORMAT = 2;
const ANSWER_FILE = 'answer.json';

const numbers = v.array(v.number());
const goalSchema = v.object({
  metric: v.string(),
  aim: v.union([v.number(), v.picklist(['most', 'least'])]),
  tolerance: v.optional(v.number()),
});
const readingSchema = v.object({
  time: v.optional(
    v.object({
      column: v.string(),
      start: v.string(),
      step: v.string(),
      first: v.number(),
      last: v.number(),
    }),
  ),
  fitted: v.array(v.object({ metric: v.string(), column: v.string() })),
  passedOver: v.array(v.string()),
});
const studySchema = v.object({
  plan: recordSchema,
  ranges: v.array(
    v.object({
      name: v.string(),
      low: v.number(),
      high: v.number(),
      whole: v.boolean(),
      log: v.optional(v.boolean()),
    }),
  ),
  question: v.variant('kind', [
    v.object({ kind: v.literal('sensitivity'), metrics: v.array(v.string()), samples: v.number() }),
    v.object({ kind: v.literal('tune'), goals: v.array(goalSchema) }),
    v.object({
      kind: v.literal('fit'),
      samples: v.number(),
      observed: v.array(v.object({ metric: v.string(), steps: v.optional(numbers), values: numbers })),
      reading: v.optional(readingSchema),
    }),
  ]),
});
const roundSchema = v.object({
  replicates: v.number(),
  trials: v.array(v.object({ key: v.string(), values: numbers })),
});

/** Whether a folder is that of a study, and not of a sweep. */
export function isStudyFolder(folder: string): boolean {
  return existsSync(join(folder, FOLDER_FILES.study));
}

export function writeStudyFile(folder: string, record: StudyRecord): void {
  writeJson(join(folder, FOLDER_FILES.study), { formatVersion: FORMAT, ...record });
}

export function readStudyFile(folder: string): StudyRecord {
  const { path, json } = readFolderFile(folder, 'study', FORMAT);
  const record = parseStored(studySchema, json, path);
  return json.formatVersion < FORMAT ? { ...record, plan: migratePlan(record.plan) } : record;
}

export function roundFolder(study: string, number: number): string {
  return join(study, 'rounds', String(number).padStart(3, '0'));
}

/** The round that is stored in a folder, or else the one given, which then is. */
export function storeRound(folder: string, given: Round): Round {
  const path = join(folder, 'points.json');
  if (existsSync(path)) return parseStored(roundSchema, readJson(path), path);
  makeFolder(folder);
  writeWholeFile(path, `${JSON.stringify(given)}\n`);
  return given;
}

export function writeAnswer(folder: string, answer: StudyAnswer): void {
  writeJson(join(folder, ANSWER_FILE), answer);
}

/** The finished study in a folder. It loads no model. */
export function readStudy(folder: string): FinishedStudy {
  const record = readStudyFile(folder);
  const path = join(folder, ANSWER_FILE);
  if (!existsSync(path)) throw new SimsError('INVALID_FOLDER', `${folder} is unfinished. Resume it first.`);
  const answer = parseStored(v.looseObject({ kind: v.literal(record.question.kind) }), readJson(path), path);
  return { record, answer: migrateAnswer(answer) as unknown as StudyAnswer };
}
