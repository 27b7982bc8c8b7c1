import { SimsError } from '@sims/core';
import { listOf } from '@sims/core/internal';
import { range } from 'd3-array';
import { Journal, JournalWriter } from '../folder/journal';
import type { StoredSweep } from '../folder/migrate';
import { createFolder, requireEmpty } from '../folder/new-folder';
import { requireFinished } from '../folder/scan-journal';
import { readSweepFile, writeSweepFile } from '../folder/sweep-file';
import type { CheckedPlan, PlanRecord } from '../plan/plan';
import { shardOfRun } from '../plan/run-order';
import { checkPlan } from '../prepare/check-plan';
import type { ModelHost } from '../run/model-host';
import type { Outcome } from '../run/outcome';
import { executeSweep, type SweepOptions } from './execute-sweep';
import { differenceBetween } from './shard-difference';
import type { Sweep } from './sweep';

const RUNS_A_LINE = 1000;
const MOST_MISSING_NAMED = 10;

interface ShardFolder extends StoredSweep {
  readonly path: string;
}

const refusal = (message: string): SimsError => new SimsError('INVALID_FOLDER', message);

/** Joins the runs of all the shards of one plan, given in any order, into the folder that a single sweep would have made. */
export async function mergeShards(
  folders: readonly string[],
  folder: string,
  options: SweepOptions = {},
): Promise<Sweep | undefined> {
  requireEmpty(folder);
  return executeSweep(options, async (host) => {
    const shards = inOrder(await readShards(folders, host));
    const first = shards[0]!;
    const plan = await checkPlan({ ...first.record, shard: undefined }, host);
    const parts: Journal[] = [];
    for (const { path, record, lineFilter } of shards) {
      if (!(await setsSameParams(record, plan, host)))
        throw refusal(`${path} is from another plan than ${first.path}: they differ in set.`);
      const part = new Journal(path, { ...plan, record }, lineFilter);
      await requireFinished(part, options.signal);
      parts.push(part);
    }

    const journal = new Journal(folder, plan);
    const fill = (): void => {
      writeSweepFile(folder, plan);
      joinJournals(parts, journal);
    };
    return { journal, shards: parts, takeFolder: () => createFolder(folder, fill) };
  });
}

async function readShards(folders: readonly string[], host: ModelHost): Promise<ShardFolder[]> {
  const shards: ShardFolder[] = [];
  // Each machine had its own copy of a module, and not all of those are here.
  const describe: ModelHost['describe'] = (model) => host.describe(shards[0]?.record.model ?? model);
  for (const path of folders) shards.push({ path, ...(await readSweepFile(path, describe)) });
  return shards;
}

/** Throws `INVALID_FOLDER` unless they are the shards of one plan, each once. */
function inOrder(shards: readonly ShardFolder[]): ShardFolder[] {
  const [first] = shards;
  if (!first) throw refusal('There are no shards to merge.');
  const whole = shards.find(({ record }) => !record.shard);
  if (whole) throw refusal(`${whole.path} is a whole sweep, not a shard.`);

  const byIndex = new Map<number, ShardFolder>();
  for (const shard of shards) {
    const difference = differenceBetween(shard.record, first.record);
    if (difference)
      throw refusal(`${shard.path} is from another plan than ${first.path}: they differ in ${difference}.`);
    const { index } = shard.record.shard!;
    const twin = byIndex.get(index);
    if (twin) throw refusal(`${twin.path} and ${shard.path} are both shard ${index}.`);
    byIndex.set(index, shard);
  }

  const { count } = first.record.shard!;
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MOST_MISSING_NAMED; index++)
    if (!byIndex.has(index)) missing.push(`${index}/${count}`);
  if (missing.length > 0) throw refusal(`Missing: shard ${listOf(missing)}.`);
  return Array.from({ length: count }, (_, index) => byIndex.get(index + 1)!);
}

/** The same parameters can be spelt in many ways. */
async function setsSameParams(
  { set, replacesTables }: PlanRecord,
  plan: CheckedPlan,
  host: ModelHost,
): Promise<boolean> {
  const isSpeltAlike = JSON.stringify(set) === JSON.stringify(plan.record.set);
  if (isSpeltAlike && replacesTables === plan.record.replacesTables) return true;
  const paramsOf = ({ points }: CheckedPlan): string => JSON.stringify(points.map(({ params }) => params));
  return paramsOf(await checkPlan({ ...plan.record, set, replacesTables }, host)) === paramsOf(plan);
}

function joinJournals(parts: readonly Journal[], whole: Journal): void {
  const { points, record } = whole.plan;
  const sources = parts.map(function* (part) {
    for (const { outcomes } of part.entries()) yield* outcomes;
  });
  const nextOutcome = (point: number, replicate: number): Outcome =>
    sources[shardOfRun(record, point, replicate, parts.length) - 1]!.next().value!;

  const writer = new JournalWriter(whole, 0);
  try {
    for (const point of points.keys()) {
      for (let first = 1; first <= record.replicates; first += RUNS_A_LINE) {
        const replicates = range(first, Math.min(first + RUNS_A_LINE, record.replicates + 1));
        const outcomes = replicates.map((replicate) => nextOutcome(point, replicate));
        writer.append([{ point, replicates, outcomes }]);
      }
    }
  } finally {
    writer.close();
    for (const source of sources) source.return();
  }
}
