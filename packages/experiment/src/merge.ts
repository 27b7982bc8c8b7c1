import { listOf, SimsError } from '@sims/core';
import type { Outcome } from './engine/batch';
import { damagedJournal, JournalWriter, readEntries } from './folder/journal';
import type { Lock } from './folder/lock';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import { catchUp } from './folder/recover';
import { formatOf } from './folder/revisions';
import { checkRecord } from './plan/check-plan';
import { isSameModule } from './plan/module-source';
import type { CheckedPlan, ModelSource, PlanRecord, PolicySource } from './plan/plan';
import { shardOfRun } from './plan/shards';
import { carryOut, type Sweep, type SweepOptions } from './sweep';

const RUNS_A_LINE = 1000;

const paramsOf = ({ points }: CheckedPlan): string => JSON.stringify(points.map(({ params }) => params));
const refusal = (message: string): SimsError => new SimsError('INVALID_FOLDER', message);

/** Joins the runs of all the shards of one plan, given in any order, into the folder that a single sweep would have made. */
export async function mergeShards(
  folders: readonly string[],
  folder: string,
  options: SweepOptions = {},
): Promise<Sweep | undefined> {
  requireEmpty(folder);
  const shards = inOrder(folders.map((path) => ({ path, record: readRecord(path) })));
  return carryOut(folder, options, async (library) => {
    const plan = await checkRecord({ ...newest(shards).record, shard: undefined }, library);
    for (const { path, record } of shards) {
      if (
        record.revision !== plan.record.revision &&
        paramsOf(await checkRecord(record, library)) !== paramsOf(plan)
      )
        throw refusal(`${path} is from another plan than ${newest(shards).path}: they differ in set.`);
      const { schedule, damage } = await catchUp({ ...plan, record }, path, options.signal);
      if (damage !== undefined) throw damagedJournal(path, damage);
      if (!schedule.finished)
        throw refusal(
          `${path} is unfinished, with ${schedule.done} of ${schedule.total!} runs. Resume it first.`,
        );
    }
    const enter = (): Lock => {
      const lock = createFolder(folder, plan.record);
      try {
        joinJournals(plan, shards, folder);
        return lock;
      } catch (error) {
        lock.release();
        throw error;
      }
    };
    return { plan, enter };
  });
}

interface Shard {
  readonly path: string;
  readonly record: PlanRecord;
}

/** Shards of release 1 may be merged with later ones, which record more. */
function newest(shards: readonly Shard[]): Shard {
  return shards.find(({ record }) => record.revision) ?? shards[0]!;
}

function inOrder(shards: readonly Shard[]): Shard[] {
  const [first] = shards;
  const whole = shards.find(({ record }) => !record.shard);
  if (!first || whole)
    throw refusal(whole ? `${whole.path} is a whole sweep, not a shard.` : 'There are no shards to merge.');

  const ordered = new Map<number, Shard>();
  const model = newest(shards);
  for (const shard of shards) {
    const difference = differenceBetween(shard.record, model.record);
    if (difference)
      throw refusal(`${shard.path} is from another plan than ${model.path}: they differ in ${difference}.`);
    const { index } = shard.record.shard!;
    if (ordered.has(index))
      throw refusal(`${ordered.get(index)!.path} and ${shard.path} are both shard ${index}.`);
    ordered.set(index, shard);
  }

  const { count } = first.record.shard!;
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < 10; index++)
    if (!ordered.has(index)) missing.push(`${index}/${count}`);
  if (missing.length > 0) throw refusal(`Missing: shard ${listOf(missing)}.`);
  return Array.from({ length: count }, (_, index) => ordered.get(index + 1)!);
}

/** The first thing that two shards must agree in, and do not. Where a module lay is not one: each machine has its own copy. */
function differenceBetween(shard: PlanRecord, newer: PlanRecord): string | undefined {
  const modules = [newer.model, ...Object.values(newer.policies)].filter((source) => 'path' in source);
  const content = (source: ModelSource | PolicySource): unknown =>
    'path' in source ? modules.findIndex((module) => isSameModule(module, source)) : source;
  const identityOf = ({ model, policies, shard: share, ...record }: PlanRecord): Record<string, unknown> => ({
    ...record,
    model: content(model),
    policies: Object.values(policies).map(content),
    metrics: shard.revision && record.metrics,
    revision: formatOf({ ...record, model, policies }),
    // Release 1 wrote it another way, so its shards are compared by their points.
    set: shard.revision === newer.revision && record.set,
    note: undefined,
    'the number of shards': share?.count,
  });
  const [mine, theirs] = [identityOf(shard), identityOf(newer)];
  return Object.keys({ ...mine, ...theirs }).find(
    (part) => JSON.stringify(mine[part]) !== JSON.stringify(theirs[part]),
  );
}

function joinJournals(plan: CheckedPlan, shards: readonly Shard[], folder: string): void {
  const { points, record } = plan;
  const sources = shards.map(function* (shard) {
    for (const entry of readEntries(shard.path, { ...plan, record: shard.record })) yield* entry[2];
  });
  const journal = new JournalWriter(folder, plan, 0);
  try {
    for (let point = 0; point < points.length; point++) {
      for (let start = 0; start < record.replicates; start += RUNS_A_LINE) {
        const replicates = Array.from(
          { length: Math.min(RUNS_A_LINE, record.replicates - start) },
          (_, index) => start + index + 1,
        );
        const sourceOf = (replicate: number): Generator<Outcome, void> =>
          sources[shardOfRun(point * record.replicates + replicate - 1, shards.length) - 1]!;
        journal.append([point, replicates, replicates.map((replicate) => sourceOf(replicate).next().value!)]);
      }
    }
  } finally {
    journal.close();
    for (const source of sources) source.return();
  }
}
