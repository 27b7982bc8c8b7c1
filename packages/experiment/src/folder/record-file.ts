import { messageOf, quote, SimsError } from '@sims/core';
import { makeFolder, writeWholeFile } from '@sims/files';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { CheckedPlan, PlanRecord } from '../plan/plan';
import type { VariedValue } from '../plan/values';
import { isLockOrDraft, lockFolder, type Lock } from './lock';
import { writeReading } from './reading-file';
import { formatOf } from './revisions';

const NEWEST_FORMAT = 2;
const FILE = 'sweep.json';

export const moduleSchema = v.object({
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

const recordSchema = v.object({
  revision: v.optional(v.literal(2)),
  model: modelSchema,
  metrics: v.optional(v.array(v.string())),
  yields: v.optional(v.literal(true)),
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
  const advice = existsSync(join(folder, FILE))
    ? 'Resume the sweep in it, or name a new one.'
    : 'Name a new one.';
  throw new SimsError('INVALID_FOLDER', `${folder} is not an empty folder. ${advice}`);
}

/** Makes a sweep's folder, which must be new or empty, and locks it. */
export function createFolder(folder: string, plan: CheckedPlan): Lock {
  const { record } = plan;
  requireEmpty(folder);
  makeFolder(folder);
  const lock = lockFolder(folder);
  try {
    // Another program may have come and gone since the first look.
    requireEmpty(folder);
    writeWholeFile(
      join(folder, FILE),
      `${JSON.stringify({ formatVersion: formatOf(record), ...record }, null, 2)}\n`,
    );
    writeReading(folder, plan);
    return lock;
  } catch (error) {
    lock.release();
    throw error;
  }
}

export function readRecord(folder: string): PlanRecord {
  const path = join(folder, FILE);
  if (!existsSync(path))
    throw new SimsError('INVALID_FOLDER', `${folder} is not the folder of a sweep: it has no ${FILE}.`);
  const damaged = (reason: string): SimsError =>
    new SimsError('INVALID_FOLDER', `${path} is damaged: ${reason}`);
  let json: { formatVersion?: unknown } | null;
  try {
    json = JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, '')) as typeof json;
  } catch (error) {
    throw damaged(messageOf(error));
  }
  const format = json?.formatVersion;
  if (typeof format === 'number' && format > NEWEST_FORMAT) {
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `${folder} has format ${format}, and this version of Sims reads up to ${NEWEST_FORMAT}. Update Sims to open it.`,
    );
  }
  if (format !== 1 && format !== NEWEST_FORMAT) throw damaged('it has no formatVersion.');
  const result = v.safeParse(recordSchema, json, { abortEarly: true });
  if (!result.success) throw damaged(`${v.getDotPath(result.issues[0]) ?? 'it'} is missing or wrong.`);
  if (formatOf(result.output) !== format) throw damaged(`it is not of format ${format}, as it says.`);
  // What is not understood would be dropped, and the sweep be taken for another.
  const unknown = Object.keys(json!).find((key) => key !== 'formatVersion' && !(key in recordSchema.entries));
  if (format === NEWEST_FORMAT && unknown !== undefined)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `${path} has ${quote(unknown)}, which this version of Sims does not know.`,
    );
  return result.output;
}
