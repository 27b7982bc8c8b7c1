// A plan's record and its parts, as they are read from a file or from a queue.
import * as v from 'valibot';
import { optionsOf } from '../plan/option-values';
import type { VariedValue } from '../plan/values';

const moduleSchema = v.object({
  path: v.string(),
  sha256: v.string(),
  imports: v.optional(v.record(v.string(), v.string())),
});
export const modelSchema = v.union([v.object({ id: v.string(), rulesVersion: v.number() }), moduleSchema]);
export const policySchema = v.union([v.object({ name: v.string(), version: v.number() }), moduleSchema]);

/** Its keys are in the order in which a plan makes them, since a journal's checksums take in their JSON. */
export const probesSchema = v.object({
  derived: v.array(v.tuple([v.string(), v.string()])),
  series: v.array(v.string()),
  every: v.number(),
  counts: v.array(v.string()),
  steps: v.optional(v.array(v.number())),
});
export const namedSchema = v.record(v.string(), v.unknown());

const optionSchemas = optionsOf()
  .filter(([, { scope }]) => scope === 'record')
  .map(([name, { type }]) => [name, v.optional(v.custom((value) => type.holds(value)))] as const);

export const recordSchema = v.object({
  ...(Object.fromEntries(optionSchemas) as object),
  model: modelSchema,
  metrics: v.optional(v.array(v.string())),
  probes: v.optional(probesSchema),
  shown: v.optional(v.array(v.string())),
  extends: v.optional(v.string()),
  vary: v.array(v.tuple([v.string(), v.array(v.custom<VariedValue>(() => true))])),
  presets: v.optional(v.record(v.string(), namedSchema)),
  set: v.array(namedSchema),
  unstored: v.optional(v.string()),
  flatNames: v.optional(v.boolean()),
  replacesTables: v.optional(v.boolean()),
  ignoresReturn: v.optional(v.boolean()),
  policy: v.optional(v.string()),
  playerPolicies: v.optional(v.record(v.string(), v.string())),
  policies: v.record(v.string(), policySchema),
  replicates: v.pipe(v.number(), v.integer(), v.minValue(1)),
  replicateBounds: v.optional(v.array(v.object({ fewest: v.number(), most: v.number() }))),
  seed: v.string(),
  paired: v.boolean(),
  note: v.optional(v.unknown()),
});
