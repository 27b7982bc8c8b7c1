import { SimsError, type ParamSpec } from '@sims/core';
import type { Runner } from './engine/batch';
import { execute } from './engine/execute';
import { InheritingRunner } from './engine/inheriting-runner';
import { RepeatCheck } from './engine/repeat-check';
import { ThreadRunner } from './engine/thread-runner';
import { EarlierRuns } from './folder/earlier-runs';
import { JournalWriter } from './folder/journal';
import { lockFolder, type Lock } from './folder/lock';
import { storedPlan } from './folder/reading-file';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import { catchUp, mend, type Standing } from './folder/recover';
import type { QueueNews, RunOptions } from './options';
import { checkNew } from './plan/check-new';
import { checkRecord } from './plan/check-plan';
import { Library } from './plan/library';
import type { CheckedPlan, Plan, PlanRecord } from './plan/plan';
import { settlePlan } from './plan/settle-plan';
import { invalidPlan } from './plan/values';
import { RunReader, type Run } from './results/read-runs';
import { summarize, type Summary } from './results/summarize';
import { withPool, type Pool } from './threads/pool';
import type { AfterRunRef } from './threads/protocol';

/** What a caller adds to a sweep. */
export interface Extras {
  readonly afterRun?: AfterRunRef;
  /** False leaves out the CSV files. */
  readonly tables?: boolean;
  /** Called with the finished sweep while the folder is still locked: to write a report, say. */
  readonly finish?: (sweep: Sweep) => void | Promise<void>;
}

export interface SweepOptions extends RunOptions {
  /** `redis://HOST:PORT`: the runs go to workers (see `serveQueue`), and not to threads. */
  readonly queue?: string;
  readonly onQueueNews?: (news: QueueNews) => void;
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
  const record = readRecord(folder);
  requireStored(record, 'be resumed');
  return carryOut(folder, options, async (library) => ({
    plan: await checkRecord(record, library),
    enter: () => lockFolder(folder),
  }));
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
      const openRunner = await chooseRunner(plan, folder, library, pool, options);
      const lock = enter();
      try {
        const standing = await catchUp(plan, folder, signal);
        const { afterRun, tables = true, finish } = options.onStart?.(plan.record, folder) ?? {};
        await runTheRest({ plan, folder, lock, options, warn: pool.warn }, standing, () =>
          earlier ? new InheritingRunner(earlier, openRunner(afterRun)) : openRunner(afterRun),
        );
        await pool.close();

        const summary = signal?.aborted ? undefined : await summarize(folder, plan, tables, signal);
        const sweep = summary && sweepOf(folder, plan, summary);
        if (sweep) await finish?.(sweep);
        return sweep;
      } finally {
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
    const record = readRecord(from);
    return new EarlierRuns(from, storedPlan(from, record) ?? (await checkRecord(record, library)), plan);
  } catch (error) {
    if (error instanceof SimsError) return undefined;
    throw error;
  }
}

interface Job {
  readonly plan: CheckedPlan;
  readonly folder: string;
  readonly lock: Lock;
  readonly options: SweepOptions;
  readonly warn: (message: string) => void;
}

async function runTheRest(job: Job, standing: Standing, openRunner: () => Runner): Promise<void> {
  const { plan, folder, lock, options, warn } = job;
  const { signal, onProgress } = options;
  const report = ({ done, total, fraction }: Standing['schedule']): void =>
    onProgress?.({ runs: done, total, fraction });
  if (standing.damage === undefined) report(standing.schedule);
  if (standing.damage === undefined && standing.schedule.finished) return;

  const runner = openRunner();
  let journal: JournalWriter | undefined;
  try {
    if (standing.damage !== undefined) {
      await mend(plan, folder, (schedule, keep) => execute(plan, schedule, runner, keep, signal), {
        signal,
        warn,
      });
      standing = await catchUp(plan, folder, signal);
      report(standing.schedule);
    }
    const { schedule, bytes } = standing;
    const hasOwnCode = [plan.record.model, ...Object.values(plan.record.policies)].some(
      (code) => 'path' in code,
    );
    const check = hasOwnCode && schedule.done === 0 ? new RepeatCheck(plan, runner, warn) : undefined;
    journal = new JournalWriter(folder, plan, bytes);
    const keep: Parameters<typeof execute>[3] = (entry) => {
      lock.check();
      journal!.append(entry);
      check?.note(entry);
      report(schedule);
    };
    await execute(plan, schedule, runner, keep, signal);
    if (!signal?.aborted) await check?.finish();
  } finally {
    journal?.close();
    await runner.close();
  }
}

/** BullMQ is loaded only here, and a server that is not there is found out before anything is written. */
async function chooseRunner(
  plan: CheckedPlan,
  folder: string,
  library: Library,
  pool: Pool,
  options: SweepOptions,
): Promise<(afterRun?: AfterRunRef) => Runner> {
  if (options.queue === undefined) return (afterRun) => new ThreadRunner(library, pool, afterRun);
  const [{ checkServer, parseAddress }, { QueueRunner }] = await Promise.all([
    import('./queue/server'),
    import('./queue/queue-runner'),
    // The plan is checked, and the runs are done elsewhere.
    pool.close(),
  ]);
  const server = parseAddress(options.queue);
  await checkServer(server);
  return (afterRun) => {
    if (afterRun)
      throw invalidPlan('A sweep with plots is for local runs only, and does not go with a queue.');
    return new QueueRunner(server, plan, folder, options.onQueueNews ?? (() => undefined));
  };
}
