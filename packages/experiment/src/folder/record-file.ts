import { SimsError } from '@sims/core';
import { messageOf, quote } from '@sims/core/internal';
import { makeFolder, writeWholeFile } from '@sims/files';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { CheckedPlan, ModelSource } from '../plan/plan';
import type { VariedValue } from '../plan/values';
import { isLockOrDraft, lockFolder, type Lock } from './lock';
import { writeReading } from './reading-file';
import { migrateSweep, type Migrated } from './migrate';
import type { ModelFacts } from '../threads/protocol';

const NEWEST_FORMAT = 3;
const FILE = 'sweep.json';
export const STUDY_FILE = 'study.json';

const moduleSchema = v.object({
  path: v.string(),
  sha256: v.string(),
  imports: v.optional(v.record(v.string(), v.string())),
});
export const modelSchema = v.union([v.object({ id: v.string(), rulesVersion: v.number() }), moduleSchema]);
export const policySchema = v.union([v.object({ name: v.string(), version: v.number() }), moduleSchema]);

export const probesSchema = v.object({
  derived: v.array(v.tuple([v.string(), v.string()])),
  series: v.array(v.string()),
  every: v.number(),
  counts: v.array(v.string()),
});
const tableSchema = v.record(v.string(), v.unknown());
const variedSchema = v.custom<VariedValue>(() => true);

export const recordSchema = v.object({
  model: modelSchema,
  metrics: v.optional(v.array(v.string())),
  flatNames: v.optional(v.boolean()),
  replicateBounds: v.optional(v.array(v.object({ fewest: v.number(), most: v.number() }))),
  probes: v.optional(probesSchema),
  shown: v.optional(v.array(v.string())),
  extends: v.optional(v.string()),
  vary: v.array(v.tuple([v.string(), v.array(variedSchema)])),
  presets: v.optional(v.record(v.string(), tableSchema)),
  set: v.array(tableSchema),
  unstored: v.optional(v.string()),
  policy: v.optional(v.string()),
  policies: v.record(v.string(), policySchema),
  replicates: v.number(),
  seed: v.string(),
  paired: v.boolean(),
  precision: v.optional(v.object({ metric: v.string(), halfWidth: v.number() })),
  maxSteps: v.optional(v.number()),
  timeout: v.optional(v.number()),
  shard: v.optional(v.object({ index: v.number(), count: v.number() })),
  note: v.optional(v.unknown()),
});

export function requireEmpty(folder: string): void {
  const isFolder = folder !== '' && (!existsSync(folder) || statSync(folder).isDirectory());
  if (isFolder && (!existsSync(folder) || readdirSync(folder).every(isLockOrDraft))) return;
  const advice = [FILE, STUDY_FILE].some((name) => existsSync(join(folder, name)))
    ? 'Resume the sweep in it, or name a new one.'
    : 'Name a new one.';
  throw new SimsError('INVALID_FOLDER', `${folder} is not an empty folder. ${advice}`);
}

export function createFolder(folder: string, plan: CheckedPlan): Lock {
  const { record } = plan;
  return takeFolder(folder, () => {
    writeJson(join(folder, FILE), { formatVersion: NEWEST_FORMAT, ...record });
    writeReading(folder, plan);
  });
}

/** Makes a folder, which must be new or empty, locks it, and has `fill` write its first files. */
export function takeFolder(folder: string, fill: () => void): Lock {
  requireEmpty(folder);
  makeFolder(folder);
  const lock = lockFolder(folder);
  try {
    // Another program may have come and gone since the first look.
    requireEmpty(folder);
    fill();
    return lock;
  } catch (error) {
    lock.release();
    throw error;
  }
}

export function writeJson(path: string, json: object): void {
  writeWholeFile(path, `${JSON.stringify(json, null, 2)}\n`);
}

function damagedFile(path: string, reason: string): SimsError {
  return new SimsError('INVALID_FOLDER', `${path} is damaged: ${reason}`);
}

export function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, ''));
  } catch (error) {
    throw damagedFile(path, messageOf(error));
  }
}

/** `json` as the schema reads it. */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  path: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw damagedFile(path, `${v.getDotPath(result.issues[0]) ?? 'it'} is missing or wrong.`);
}

export async function readRecord(
  folder: string,
  describe: (model: ModelSource) => Promise<ModelFacts | undefined>,
): Promise<Migrated> {
  const path = join(folder, FILE);
  if (!existsSync(path))
    throw new SimsError('INVALID_FOLDER', `${folder} is not the folder of a sweep: it has no ${FILE}.`);
  const json = readJson(path) as { formatVersion?: unknown } | null;
  const format = json?.formatVersion;
  if (typeof format === 'number' && format > NEWEST_FORMAT) {
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `${folder} has format ${format}, and this version of Sims reads up to ${NEWEST_FORMAT}. Update Sims to open it.`,
    );
  }
  if (typeof format !== 'number') throw damagedFile(path, 'it has no formatVersion.');
  const record = parseStored(recordSchema, json, path);
  if (format < NEWEST_FORMAT) return migrateSweep(folder, json!, record, describe);
  // What is not understood would be dropped, and the sweep be taken for another.
  const unknown = Object.keys(json!).find((key) => key !== 'formatVersion' && !(key in recordSchema.entries));
  if (unknown !== undefined)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `${path} has ${quote(unknown)}, which this version of Sims does not know.`,
    );
  return { record };
}
