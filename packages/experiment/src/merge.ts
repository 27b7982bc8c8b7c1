import { listOf, SimsError } from '@sims/core';
import type { Outcome } from './engine/batch';
import { JournalWriter, readJournal } from './folder/journal';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import { checkRecord } from './plan/check-plan';
import { Library } from './plan/library';
import type { CheckedPlan, ModelSource, PlanRecord, PolicySource } from './plan/plan';
import { shardOfRun } from './plan/shards';
import { carryOut, catchUp, type Sweep, type SweepOptions } from './sweep';

const RUNS_A_LINE = 1000;

const refusal = (message: string): SimsError => new SimsError('INVALID_FOLDER', message);

/** Joins the runs of all the shards of one plan, given in any order, into the folder that a single sweep would have made. */
export async function mergeShards(
  folders: readonly string[],
  folder: string,
  options: SweepOptions = {},
): Promise<Sweep | undefined> {
  const library = new Library(options.catalog ?? {});
  requireEmpty(folder);
  const shards = inOrder(folders.map((path) => ({ path, record: readRecord(path) })));
  const plan = await checkRecord({ ...shards[0]!.record, shard: undefined }, library);
  for (const { path, record } of shards) {
    const { finished, done, total } = catchUp({ ...plan, record }, path).schedule;
    if (!finished) throw refusal(`${path} is unfinished, with ${done} of ${total!} runs. Resume it first.`);
  }

  return carryOut(plan, folder, library, options, () => {
    const unlock = createFolder(folder, plan.record);
    try {
      joinJournals(
        plan,
        shards.map(({ path }) => path),
        folder,
      );
      return unlock;
    } catch (error) {
      unlock();
      throw error;
    }
  });
}

interface Shard {
  readonly path: string;
  readonly record: PlanRecord;
}

function inOrder(shards: readonly Shard[]): Shard[] {
  const [first] = shards;
  const whole = shards.find(({ record }) => !record.shard);
  if (!first || whole)
    throw refusal(whole ? `${whole.path} is a whole sweep, not a shard.` : 'There are no shards to merge.');

  const ordered = new Map<number, Shard>();
  const expected = identityOf(first.record);
  for (const shard of shards) {
    const identity = identityOf(shard.record);
    const difference = Object.keys(expected).find(
      (part) => JSON.stringify(identity[part]) !== JSON.stringify(expected[part]),
    );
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

/** What must agree. Where a module lay need not, since each machine has its own copy. */
function identityOf({
  model,
  policies,
  shard,
  vary,
  set,
  policy,
  replicates,
  seed,
  paired,
  maxSteps,
  timeout,
}: PlanRecord): Record<string, unknown> {
  const content = (source: ModelSource | PolicySource): unknown =>
    'sha256' in source ? source.sha256 : source;
  return {
    model: content(model),
    seed,
    vary,
    set,
    policy,
    policies: Object.values(policies).map(content),
    replicates,
    paired,
    maxSteps,
    timeout,
    'the number of shards': shard?.count,
  };
}

function joinJournals({ points, record }: CheckedPlan, shards: readonly string[], folder: string): void {
  const sources = shards.map(function* (path) {
    for (const { entry } of readJournal(path)) yield* entry[2];
  });
  const journal = new JournalWriter(folder, 0);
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
