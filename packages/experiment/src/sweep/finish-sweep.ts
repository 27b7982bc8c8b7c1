// What every sweep goes through once its plan is checked, whether it is new, resumed, extended or merged.
import { SimsError } from '@sims/core';
import { completeJournal, type Completion } from '../folder/complete-journal';
import { CsvFiles } from '../folder/csv-files';
import type { Journal } from '../folder/journal';
import type { Lock } from '../folder/lock';
import { scanJournal, type JournalScan } from '../folder/scan-journal';
import type { PlanRecord } from '../plan/plan';
import { withHost, type PoolHost } from '../pool/pool-host';
import { summarize } from '../statistics/summarize';
import type { AfterRunRef } from '../worker/protocol';
import { chooseRunner, type RunOptions } from './choose-runner';
import { earlierRunsOf } from './earlier-runs';
import { withRepeatCheck } from './repeat-check';
import { ReusingRunner } from './reusing-runner';
import { sweepOf, type Sweep } from './sweep';

/** What a caller adds to a sweep. */
export interface SweepHooks {
  readonly afterRun?: AfterRunRef;
  /** False leaves out the CSV files. */
  readonly writesCsv?: boolean;
  /** Called with the finished sweep while the folder is still locked: to write a report, say. */
  readonly onFinish?: (sweep: Sweep) => void | Promise<void>;
}

/** How a sweep is run. None of it changes the results. */
export interface SweepOptions extends RunOptions {
  /** Called once the plan is known to be valid and the folder is locked, before anything runs. */
  readonly onStart?: (record: PlanRecord, folder: string) => SweepHooks | undefined;
}

/** A sweep whose plan is checked, and for which nothing has been written yet. */
interface CheckedSweep {
  readonly journal: Journal;
  /** Locks the folder, and makes it first if it is new. */
  readonly takeFolder: () => Lock;
}

/** Gives nothing if `signal` stopped it. */
export async function finishSweep(
  options: SweepOptions,
  check: (host: PoolHost) => Promise<CheckedSweep>,
): Promise<Sweep | undefined> {
  try {
    return await withHost(options, async (host) => {
      const { journal, takeFolder } = await check(host);
      const earlier = await earlierRunsOf(journal.plan, host);
      const openRunner = await chooseRunner(journal.plan.record, host, options);
      // The plan is checked, and a queue's runs are done elsewhere.
      if (options.queue !== undefined) await host.pool.close();

      const lock = takeFolder();
      try {
        const scan = await scanJournal(journal, options.signal);
        const {
          afterRun,
          writesCsv = true,
          onFinish,
        } = options.onStart?.(journal.plan.record, journal.folder) ?? {};
        const opened = openRunner(journal.folder, afterRun);
        const runner = earlier ? new ReusingRunner(earlier, opened) : opened;
        const completion = { ...options, runner, lock, warn: host.pool.warn };
        const sweep = await runAndSummarize(journal, scan, completion, writesCsv);
        await onFinish?.(sweep);
        return sweep;
      } finally {
        lock.release();
      }
    });
  } catch (error) {
    if (options.signal?.aborted && !(error instanceof SimsError)) return undefined;
    throw error;
  }
}

/** Each run goes into the journal, and from there into the statistics and the CSV files. It closes the runner. */
async function runAndSummarize(
  journal: Journal,
  scan: JournalScan,
  completion: Completion,
  writesCsv: boolean,
): Promise<Sweep> {
  const files = new CsvFiles(journal.folder);
  try {
    const isNew = scan.schedule.progress.runs === 0;
    const entries = completeJournal(journal, scan, completion);
    const summary = await summarize(
      journal.plan,
      isNew ? withRepeatCheck(entries, journal.plan, completion) : entries,
      {
        reread: () => journal.entries(),
        write: writesCsv ? files.write : undefined,
        signal: completion.signal,
      },
    );
    completion.signal?.throwIfAborted();
    files.commit();
    return sweepOf(journal, summary);
  } finally {
    files.discard();
    await completion.runner.close();
  }
}
