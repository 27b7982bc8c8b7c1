import { SimsError } from '@sims/core';
import type { ParamSpec } from '@sims/core/internal';
import type { Runner } from './engine/batch';
import { chooseRunner, type QueueOptions } from './engine/choose-runner';
import { InheritingRunner } from './engine/inheriting-runner';
import { RepeatCheck } from './engine/repeat-check';
import { runTheRest } from './engine/run-the-rest';
import { EarlierRuns } from './folder/earlier-runs';
import { lockFolder, type Lock } from './folder/lock';
import { storedPlan } from './folder/reading-file';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import { catchUp } from './folder/recover';
import { checkNew } from './plan/check-new';
import { checkRecord } from './plan/check-plan';
import { Library } from './plan/library';
import type { CheckedPlan, Plan, PlanRecord } from './plan/plan';
import { settlePlan } from './plan/settle-plan';
import { invalidPlan } from './plan/values';
import { RunReader } from './results/read-runs';
import type { Run } from './results/row';
import { RunTable } from './results/run-table';
import { summarize } from './results/summarize';
import type { Summary } from './results/summary';
import { withPool } from './threads/pool';
import type { AfterRunRef } from './threads/protocol';

/** What a caller adds to a sweep. */
export interface Extras {
  readonly afterRun?: AfterRunRef;
  /** False leaves out the CSV files. */
  readonly tables?: boolean;
  /** Called with the finished sweep while the folder is still locked: to write a report, say. */
  readonly finish?: (sweep: Sweep) => void | Promise<void>;
}

/** How a sweep is run. None of it changes the results. */
export interface SweepOptions extends QueueOptions {
  /** Called once the plan is known to be valid and the folder is locked, before anything runs. */
  readonly onStart?: (record: PlanRecord, folder: string) => Extras | undefined;
}

/** A finished sweep. */
export interface Sweep extends Summary {
  readonly folder: string;
  readonly record: PlanRecord;
  /** The model's parameters. A plain function has no schema. */
  readonly schema: ParamSpec | undefined;
  /** What the model calls a step. */
  readonly stepName: string;
  /** Every run in plan order, read from the folder each time. */
  readonly runs: Iterable<Run>;
}

/**
 * Runs a plan into a new or empty folder. The whole plan is validated before anything is written.
 * It gives nothing if `signal` stopped it first; `resumeSweep` then goes on.
 */
export async function runSweep(
  plan: Plan,
  folder: string,
  options: SweepOptions = {},
): Promise<Sweep | undefined> {
  requireEmpty(folder);
  return carryOut(folder, options, async (library) => {
    const checked = await checkNew(await settlePlan(plan, library), library);
    if (options.queue !== undefined || plan.shard) requireStored(checked.record, 'go to other machines');
    return { plan: checked, enter: () => createFolder(folder, checked) };
  });
}

/** Finishes the sweep in a folder, with the versions that it began with. Only runs that are missing or damaged are done. */
export async function resumeSweep(folder: string, options: SweepOptions = {}): Promise<Sweep | undefined> {
  return carryOut(folder, options, async (library) => {
    const { record, upgradeLines } = await readRecord(folder, library.describe);
    requireStored(record, 'be resumed');
    return {
      plan: { ...(await checkRecord(record, library)), upgradeLines },
      enter: () => lockFolder(folder),
    };
  });
}

export function requireStored({ unstored }: PlanRecord, purpose: string): void {
  if (unstored !== undefined)
    throw invalidPlan(
      `The sweep cannot ${purpose}: JSON cannot hold the value of its parameter ${unstored}.`,
    );
}

/** `prepare` checks the plan, and writes nothing. Its `enter` takes the folder. */
export async function carryOut(
  folder: string,
  options: SweepOptions,
  prepare: (library: Library) => Promise<{ plan: CheckedPlan; enter: () => Lock }>,
): Promise<Sweep | undefined> {
  const { signal } = options;
  try {
    return await withPool(options, async (pool) => {
      const library = new Library(pool, options.catalog);
      const { plan, enter } = await prepare(library);
      const earlier = await earlierRunsOf(plan, library);
      const openRunner = await chooseRunner(plan, folder, library, options);
      // The plan is checked, and a queue's runs are done elsewhere.
      if (options.queue !== undefined) await pool.close();
      const lock = enter();
      let table: RunTable | undefined;
      try {
        const standing = await catchUp(plan, folder, signal);
        const { afterRun, tables = true, finish } = options.onStart?.(plan.record, folder) ?? {};
        let opened: Runner | undefined;
        const runner = (): Runner =>
          (opened ??= earlier ? new InheritingRunner(earlier, openRunner(afterRun)) : openRunner(afterRun));
        const isNew = standing.schedule.done === 0;
        const check = isNew ? RepeatCheck.of(plan, runner, pool.warn) : undefined;
        if (isNew && standing.damage === undefined && RunTable.canFollow(plan))
          table = new RunTable(folder, plan, tables);
        try {
          const job = { ...options, plan, folder, lock, runner, table, warn: pool.warn };
          await runTheRest({ ...job, onKept: (entry) => check?.note(entry) }, standing);
          if (!signal?.aborted) await check?.finish();
        } finally {
          await opened?.close();
        }
        await pool.close();

        const summary = signal?.aborted ? undefined : await summarize(folder, plan, tables, signal, table);
        const sweep = summary && sweepOf(folder, plan, summary);
        if (sweep) await finish?.(sweep);
        return sweep;
      } finally {
        table?.discard();
        lock.release();
      }
    });
  } catch (error) {
    if (signal?.aborted && !(error instanceof SimsError)) return undefined;
    throw error;
  }
}

export function sweepOf(folder: string, plan: CheckedPlan, summary: Summary): Sweep {
  const { schema, stepName = 'step' } = plan.reading;
  return { ...summary, folder, record: plan.record, schema, stepName, runs: new RunReader(folder, plan) };
}

/** If the smaller sweep has gone since, its runs are simply done again. */
async function earlierRunsOf(plan: CheckedPlan, library: Library): Promise<EarlierRuns | undefined> {
  const from = plan.record.extends;
  if (from === undefined) return undefined;
  try {
    const { record, upgradeLines } = await readRecord(from, library.describe);
    const earlier = storedPlan(from, record) ?? (await checkRecord(record, library));
    return new EarlierRuns(from, { ...earlier, upgradeLines }, plan);
  } catch (error) {
    if (error instanceof SimsError) return undefined;
    throw error;
  }
}
