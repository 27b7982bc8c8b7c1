import { SimsError } from '@sims/core';
import { listOf } from '@sims/core/internal';
import type { Outcome } from './engine/batch';
import { JournalWriter, readEntries } from './folder/journal';
import type { Lock } from './folder/lock';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import { requireFinished } from './folder/recover';
import { checkRecord } from './plan/check-plan';
import { differenceBetween } from './plan/difference';
import type { CheckedPlan } from './plan/plan';
import type { Library } from './plan/library';
import type { Migrated } from './folder/migrate';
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
  return carryOut(folder, options, async (library) => {
    const found: Shard[] = [];
    // Each machine had its own copy of a module, and only the first shard's needs to be here.
    const describe: Library['describe'] = (model) => library.describe(found[0]?.record.model ?? model);
    for (const path of folders) found.push({ path, ...(await readRecord(path, describe)) });
    const shards = inOrder(found);
    const first = shards[0]!;
    const plan = await checkRecord({ ...first.record, shard: undefined }, library);
    for (const { path, record, upgradeLines } of shards) {
      const isSpeltAlike = JSON.stringify(record.set) === JSON.stringify(plan.record.set);
      if (
        !isSpeltAlike &&
        paramsOf(await checkRecord({ ...plan.record, set: record.set }, library)) !== paramsOf(plan)
      )
        throw refusal(`${path} is from another plan than ${first.path}: they differ in set.`);
      await requireFinished({ ...plan, record, upgradeLines }, path, options.signal);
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

interface Shard extends Migrated {
  readonly path: string;
}

function inOrder(shards: readonly Shard[]): Shard[] {
  const [first] = shards;
  const whole = shards.find(({ record }) => !record.shard);
  if (!first || whole)
    throw refusal(whole ? `${whole.path} is a whole sweep, not a shard.` : 'There are no shards to merge.');

  const ordered = new Map<number, Shard>();
  for (const shard of shards) {
    const difference = differenceBetween(shard.record, first.record);
    if (difference)
      throw refusal(`${shard.path} is from another plan than ${first.path}: they differ in ${difference}.`);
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
    for (const entry of readEntries(shard.path, {
      ...plan,
      record: shard.record,
      upgradeLines: shard.upgradeLines,
    }))
      yield* entry[2];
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
