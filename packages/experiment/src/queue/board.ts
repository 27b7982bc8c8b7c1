import type { Redis } from 'ioredis';
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { version } from '../../package.json';
import { modelSchema, policySchema, probesSchema } from '../folder/record-file';

// What coordinators and workers leave for each other in Redis, beside BullMQ's own keys. Each sweep has a
// queue of its own, so a worker can decline one sweep and serve the others. All that is read is validated.

export const PREFIX = 'sims';
const SWEEPS = `${PREFIX}:sweeps`;
/** A sweep whose coordinator has been silent this long is cleared away by any worker. */
const NOTICE_SECONDS = 30;

const keyOf = (id: string, name: string): string => `${PREFIX}:${id}:${name}`;
export const mailboxOf = (id: string): string => keyOf(id, 'mailbox');

const needsSchema = v.object({
  model: modelSchema,
  policies: v.array(policySchema),
  metrics: v.optional(v.array(v.string())),
  /** Tells a coordinator from an earlier one of the same folder. */
  session: v.optional(v.string()),
});
/** The code that a sweep needs. */
export type Needs = v.InferOutput<typeof needsSchema>;

/** Every version can read this much of it, to name the version that it does not serve. */
const noticeSchema = v.object({ version: v.optional(v.string()), needs: v.optional(v.unknown()) });

/** Throws unless a notice is from this very version of Sims. */
export function needsIn(notice: string): Needs {
  const theirs = parse(noticeSchema, notice);
  if (theirs?.version === version) return v.parse(needsSchema, theirs.needs);
  const other = theirs?.version === undefined ? 'an older Sims' : `Sims ${theirs.version}`;
  throw new Error(
    `The sweep is from ${other}, and this worker is Sims ${version}. Install the same version on both.`,
  );
}

const value = v.union([v.number(), v.boolean(), v.string()]);
const cells = v.union([v.array(value), v.record(v.string(), value)]);
const traced = v.object({
  cells,
  steps: v.number(),
  series: v.array(v.array(v.union([v.number(), v.boolean(), v.null()]))),
  counts: v.array(v.array(v.tuple([value, v.number()]))),
});
const letterSchema = v.variant('type', [
  v.object({
    type: v.literal('present'),
    worker: v.string(),
    threads: v.pipe(v.number(), v.integer(), v.minValue(1)),
  }),
  v.object({ type: v.literal('declined'), worker: v.string(), reason: v.string() }),
  v.object({
    type: v.literal('result'),
    job: v.string(),
    milliseconds: v.number(),
    outcomes: v.pipe(v.array(v.union([v.string(), cells, traced])), v.minLength(1)),
  }),
  // Only to a batch that asks for it. The coordinator checks the outcomes in it, at far less cost than a schema.
  v.object({
    type: v.literal('printed'),
    job: v.string(),
    milliseconds: v.number(),
    printed: v.array(v.object({ json: v.pipe(v.string(), v.excludes('\n')), rows: v.string() })),
  }),
]);
/** From a worker to a coordinator. */
export type Letter = v.InferOutput<typeof letterSchema>;

export const batchSchema = v.object({
  model: modelSchema,
  slices: v.array(
    v.object({
      key: v.string(),
      params: v.record(v.string(), v.unknown()),
      policy: v.optional(policySchema),
      replicates: v.array(v.number()),
      rowStart: v.optional(v.string()),
    }),
  ),
  metrics: v.optional(v.array(v.string())),
  probes: v.optional(probesSchema),
  maxSteps: v.optional(v.number()),
  timeout: v.optional(v.number()),
  milliseconds: v.number(),
});

export async function postNotice(redis: Redis, id: string, needs: Needs): Promise<void> {
  const text = JSON.stringify({ version, needs });
  await redis.set(keyOf(id, 'notice'), text, 'EX', NOTICE_SECONDS);
  await redis.sadd(SWEEPS, id);
}

/** Throws the server's reason, if this user may not run scripts on our keys. It leaves nothing behind. */
export async function tryRights(redis: Redis): Promise<void> {
  const script = `return redis.call('del', KEYS[1])`;
  await redis.eval(script, 1, `${PREFIX}:probe`);
  await redis.evalsha(createHash('sha1').update(script).digest('hex'), 1, `${PREFIX}:probe`);
}

/** The sweeps on the server, by id. One whose coordinator has fallen silent has no notice. */
export async function readNotices(redis: Redis): Promise<Map<string, string | undefined>> {
  const ids = (await redis.smembers(SWEEPS)).filter((id) => /^sweep-\w+$/.test(id));
  const texts = ids.length > 0 ? await redis.mget(ids.map((id) => keyOf(id, 'notice'))) : [];
  return new Map(ids.map((id, index) => [id, texts[index] ?? undefined]));
}

/** It is dropped if the sweep has ended, so that a late worker leaves nothing behind. */
export async function sendLetter(redis: Redis, id: string, letter: Letter): Promise<void> {
  const script = `if redis.call('exists', KEYS[1]) == 1 then redis.call('rpush', KEYS[2], ARGV[1]) end`;
  await redis.eval(script, 2, keyOf(id, 'notice'), mailboxOf(id), JSON.stringify(letter));
}

export function readLetter(text: string): Letter | undefined {
  return parse(letterSchema, text);
}

/** Removes every key of a sweep: its notice, its letters and its jobs. */
export async function clearSweep(redis: Redis, id: string): Promise<void> {
  await redis.del(keyOf(id, 'notice'));
  for await (const keys of redis.scanStream({ match: keyOf(id, '*'), count: 1000 }) as AsyncIterable<
    string[]
  >) {
    if (keys.length > 0) await redis.del(keys);
  }
  await redis.srem(SWEEPS, id);
}

function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema), text);
  return result.success ? result.output : undefined;
}
