import type { Redis } from 'ioredis';
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { version } from '../../package.json';
import { modelSchema, namedSchema, policySchema, probesSchema } from '../folder/record-schema';
import { isTable, type Value } from '../plan/values';
import type { RecordedRuns } from '../pool/redo-runs';
import { areCells, isValue, type Outcome } from '../run/outcome';

// What coordinators and workers leave for each other in Redis, beside BullMQ's own keys. Each sweep has a
// queue of its own, so a worker can decline one sweep and serve the others. All that is read is validated.

export const PREFIX = 'sims';
const SWEEPS = `${PREFIX}:sweeps`;
/** A sweep whose coordinator has been silent this long is cleared away by any worker. */
const ANNOUNCEMENT_SECONDS = 30;

/** Every version looks for a sweep's announcement under this name. */
const NOTICE_KEY = 'notice';

const keyOf = (id: string, name: string): string => `${PREFIX}:${id}:${name}`;
export const mailboxOf = (id: string): string => keyOf(id, 'mailbox');

const valueSchema = v.custom<Value>(isValue);

export const batchSchema = v.object({
  model: modelSchema,
  slices: v.array(
    v.object({
      point: v.number(),
      key: v.string(),
      params: namedSchema,
      policy: v.optional(policySchema),
      playerPolicies: v.optional(v.record(v.string(), policySchema)),
      replicates: v.array(v.number()),
    }),
  ),
  metrics: v.optional(v.array(v.string())),
  probes: v.optional(probesSchema),
  maxSteps: v.optional(v.number()),
  timeout: v.optional(v.number()),
  ignoresReturn: v.optional(v.boolean()),
  unread: v.optional(v.array(v.string())),
  milliseconds: v.number(),
});

const requirementsSchema = v.object({
  model: modelSchema,
  policies: v.array(policySchema),
  metrics: v.optional(v.array(v.string())),
  /** Runs that a worker must match. */
  reference: v.optional(
    v.object({
      batch: batchSchema,
      outcomes: v.array(v.union([v.array(valueSchema), v.record(v.string(), valueSchema)])),
    }),
  ),
  /** Tells a coordinator from an earlier one of the same folder. */
  session: v.optional(v.string()),
});
/** The code that a sweep needs. */
export interface Requirements extends Omit<v.InferOutput<typeof requirementsSchema>, 'reference'> {
  readonly reference?: RecordedRuns | undefined;
}

/** Every version can read this much of it, to name the version that it does not serve. */
const announcementSchema = v.object({ version: v.optional(v.string()), needs: v.optional(v.unknown()) });

/** Throws unless an announcement is from this very version of Sims. */
export function requirementsIn(announcement: string): Requirements {
  const theirs = parse(announcementSchema, announcement);
  if (theirs?.version === version) return v.parse(requirementsSchema, theirs.needs);
  const other = theirs?.version === undefined ? 'an older Sims' : `Sims ${theirs.version}`;
  throw new Error(
    `The sweep is from ${other}, and this worker is Sims ${version}. Install the same version on both.`,
  );
}

const seriesSchema = v.array(v.union([v.number(), v.boolean(), v.null()]));
const marksSchema = v.object({ cutOff: v.optional(v.boolean()), noDice: v.optional(v.literal(true)) });
const traceSchema = v.object({
  steps: v.number(),
  series: v.array(seriesSchema),
  after: v.optional(seriesSchema),
  counts: v.array(v.array(v.tuple([valueSchema, v.number()]))),
});

/** Whether a worker has sent the outcome of a run with these metrics. A schema for each cell would cost more than a run. */
export function isOutcome(outcome: unknown, metrics: readonly string[] | undefined): outcome is Outcome {
  if (typeof outcome === 'string' || areCells(outcome, metrics)) return true;
  if (!isTable(outcome) || !areCells(outcome.cells, metrics)) return false;
  const hasWholeTrace = !('steps' in outcome) || v.is(traceSchema, outcome);
  return hasWholeTrace && v.is(marksSchema, outcome);
}

const messageSchema = v.variant('type', [
  v.object({
    type: v.literal('present'),
    worker: v.string(),
    processes: v.pipe(v.number(), v.integer(), v.minValue(1)),
  }),
  v.object({ type: v.literal('declined'), worker: v.string(), reason: v.string() }),
  v.object({
    type: v.literal('result'),
    job: v.string(),
    milliseconds: v.number(),
    unread: v.optional(v.pipe(v.array(v.string()), v.readonly())),
    outcomes: v.custom<readonly unknown[]>(Array.isArray),
  }),
]);
/** From a worker to a coordinator. */
export type WorkerMessage = v.InferOutput<typeof messageSchema>;

export async function announceSweep(redis: Redis, id: string, needs: Requirements): Promise<void> {
  const text = JSON.stringify({ version, needs });
  await redis.set(keyOf(id, NOTICE_KEY), text, 'EX', ANNOUNCEMENT_SECONDS);
  await redis.sadd(SWEEPS, id);
}

/** Throws the server's reason, if this user may not run scripts on our keys. It leaves nothing behind. */
export async function checkPermissions(redis: Redis): Promise<void> {
  const script = `return redis.call('del', KEYS[1])`;
  await redis.eval(script, 1, `${PREFIX}:probe`);
  await redis.evalsha(createHash('sha1').update(script).digest('hex'), 1, `${PREFIX}:probe`);
}

/** The sweeps on the server, by id. One whose coordinator has fallen silent has no announcement. */
export async function readAnnouncements(redis: Redis): Promise<Map<string, string | undefined>> {
  const ids = (await redis.smembers(SWEEPS)).filter((id) => /^sweep-\w+$/.test(id));
  const texts = ids.length > 0 ? await redis.mget(ids.map((id) => keyOf(id, NOTICE_KEY))) : [];
  return new Map(ids.map((id, index) => [id, texts[index] ?? undefined]));
}

/** It is dropped if the sweep has ended, so that a late worker leaves nothing behind. */
export async function sendMessage(redis: Redis, id: string, message: WorkerMessage): Promise<void> {
  const script = `if redis.call('exists', KEYS[1]) == 1 then redis.call('rpush', KEYS[2], ARGV[1]) end`;
  await redis.eval(script, 2, keyOf(id, NOTICE_KEY), mailboxOf(id), JSON.stringify(message));
}

export function parseMessage(text: string): WorkerMessage | undefined {
  return parse(messageSchema, text);
}

/** Removes every key of a sweep: its announcement, its messages and its jobs. */
export async function clearSweep(redis: Redis, id: string): Promise<void> {
  await redis.del(keyOf(id, NOTICE_KEY));
  const pages = redis.scanStream({ match: keyOf(id, '*'), count: 1000 }) as AsyncIterable<string[]>;
  for await (const keys of pages) if (keys.length > 0) await redis.del(keys);
  await redis.srem(SWEEPS, id);
}

function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema), text);
  return result.success ? result.output : undefined;
}
