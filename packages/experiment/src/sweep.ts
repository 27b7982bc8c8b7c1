import type { Runner } from './engine/batch';
import { execute } from './engine/execute';
import { Schedule } from './engine/schedule';
import { ThreadRunner } from './engine/thread-runner';
import type { AfterRunRef } from './engine/thread-task';
import { damagedJournal, JournalWriter, readJournal } from './folder/journal';
import { lockFolder } from './folder/lock';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import type { QueueNews, RunOptions } from './options';
import { checkNewPlan, checkRecord } from './plan/check-plan';
import { Library } from './plan/library';
import type { CheckedPlan, Plan, PlanRecord } from './plan/plan';
import { invalidPlan } from './plan/values';
import { RunReader, type Run } from './results/read-runs';
import { summarize, type Summary } from './results/summarize';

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
  const library = new Library(options.catalog ?? {});
  requireEmpty(folder);
  const checked = await checkNewPlan(plan, library);
  return carryOut(checked, folder, library, options, () => createFolder(folder, checked.record));
}

/** Finishes the sweep in a folder, with the versions that it began with. No finished run is done again. */
export async function resumeSweep(folder: string, options: SweepOptions = {}): Promise<Sweep | undefined> {
  const library = new Library(options.catalog ?? {});
  const checked = await checkRecord(readRecord(folder), library);
  return carryOut(checked, folder, library, options, () => lockFolder(folder));
}

/** `enter` takes the folder, and gives the function that leaves it. */
export async function carryOut(
  plan: CheckedPlan,
  folder: string,
  library: Library,
  options: SweepOptions,
  enter: () => () => void,
): Promise<Sweep | undefined> {
  const openRunner = await chooseRunner(plan.record, folder, library, options);
  const leave = enter();
  try {
    const { schedule, journalBytes } = catchUp(plan, folder);
    const { afterRun, tables = true, finish } = options.onStart?.(plan.record, folder) ?? {};
    const report = (): void =>
      options.onProgress?.({ runs: schedule.done, total: schedule.total, fraction: schedule.fraction });
    report();

    if (!schedule.finished) {
      const runner = openRunner(afterRun);
      let journal: JournalWriter | undefined;
      try {
        journal = new JournalWriter(folder, journalBytes);
        const keep: Parameters<typeof execute>[3] = (entry) => {
          journal!.append(entry);
          report();
        };
        await execute(plan, schedule, runner, keep, options.signal);
      } finally {
        journal?.close();
        await runner.close();
      }
    }

    const summary = options.signal?.aborted
      ? undefined
      : await summarize(folder, plan, tables, options.signal);
    const sweep = summary && { ...summary, folder, record: plan.record, runs: new RunReader(folder, plan) };
    if (sweep) await finish?.(sweep);
    return sweep;
  } finally {
    leave();
  }
}

/** BullMQ is loaded only here, and a server that is not there is found out before anything is written. */
async function chooseRunner(
  record: PlanRecord,
  folder: string,
  library: Library,
  options: SweepOptions,
): Promise<(afterRun?: AfterRunRef) => Runner> {
  if (options.queue === undefined) return (afterRun) => new ThreadRunner(library, options.workers, afterRun);
  const [{ checkServer, parseAddress }, { QueueRunner }] = await Promise.all([
    import('./queue/server'),
    import('./queue/queue-runner'),
  ]);
  const server = parseAddress(options.queue);
  await checkServer(server);
  return (afterRun) => {
    if (afterRun)
      throw invalidPlan('A sweep with plots is for local runs only, and does not go with a queue.');
    return new QueueRunner(server, record, folder, options.onQueueNews ?? (() => undefined));
  };
}

/** A schedule that has been told all that the journal holds. */
export function catchUp(plan: CheckedPlan, folder: string): { schedule: Schedule; journalBytes: number } {
  const schedule = new Schedule(plan);
  let journalBytes = 0;
  for (const { entry, line, end } of readJournal(folder)) {
    if (schedule.record(entry) < entry[2].length) throw damagedJournal(folder, line);
    journalBytes = end;
  }
  return { schedule, journalBytes };
}
