import { SimsError } from '@sims/core';
import { listOf } from '@sims/core/internal';
import type { Outcome } from './engine/batch';
import { JournalWriter, readEntries } from './folder/journal';
import type { Lock } from './folder/lock';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import { requireFinished } from './folder/recover';
import { checkRecord } from './plan/check-plan';
import { differenceBetween } from './plan/difference';
import type { CheckedPlan, PlanRecord } from './plan/plan';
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
      await requireFinished({ ...plan, record }, path, options.signal);
    }
    const enter = (): Lock => {
      const lock = createFolder(folder, plan);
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
