// What every sweep goes through, whether it is new, resumed, extended or merged.
import { SimsError } from '@sims/core';
import { runMissingEntries, type JournalContext } from '../folder/complete-journal';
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
import { RepeatCheck } from './repeat-check';
import { ReusingRunner } from './reusing-runner';
import { sweepOf, type Sweep } from './sweep';
import type { UnreadNames } from './unread-names';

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
  /** Only for a sweep whose every run is still to come. */
  readonly unread?: UnreadNames;
  /** Those whose runs `takeFolder` joins. */
  readonly shards?: readonly Journal[];
  /** Locks the folder, and makes it first if it is new. */
  readonly takeFolder: () => Lock;
}

/** Gives nothing if `signal` stopped it. */
export async function executeSweep(
  options: SweepOptions,
  check: (host: PoolHost) => Promise<CheckedSweep>,
): Promise<Sweep | undefined> {
  try {
    return await withHost(options, async (host) => {
      const { journal, shards = [], unread, takeFolder } = await check(host);
      const earlier = await earlierRunsOf(journal.plan, host);
      const repeats = new RepeatCheck(journal.plan.record, host, options.signal);
      await repeats.beforeUsing(shards, journal.plan);
      if (earlier) await repeats.beforeUsing([earlier.journal]);
      const openRunner = await chooseRunner(journal.plan, host, options);

      const lock = takeFolder();
      try {
        const scan = await scanJournal(journal, options.signal);
        await repeats.beforeCompleting(journal, scan);
        // A queue's runs are done elsewhere.
        if (options.queue !== undefined) await host.pool.endIdleWorkers();
        const {
          afterRun,
          writesCsv = true,
          onFinish,
        } = options.onStart?.(journal.plan.record, journal.folder) ?? {};
        const opened = openRunner(journal.folder, afterRun);
        const runner = earlier ? new ReusingRunner(earlier, opened) : (unread?.watching(opened) ?? opened);
        const context = { ...options, runner, lock, warn: host.pool.warn };
        const sweep = await runAndSummarize(journal, scan, context, { repeats, unread }, writesCsv);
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
  context: JournalContext,
  { repeats, unread }: { repeats: RepeatCheck; unread: UnreadNames | undefined },
  writesCsv: boolean,
): Promise<Sweep> {
  const files = new CsvFiles(journal.folder);
  try {
    const entries = runMissingEntries(journal, scan, context);
    const summary = await summarize(journal.plan, repeats.sampling(entries, journal.plan), {
      reread: () => journal.entries(),
      write: writesCsv ? files.write : undefined,
      erase: () => files.discard(),
      signal: context.signal,
    });
    await repeats.afterLastRun();
    context.signal?.throwIfAborted();
    unread?.afterLastRun(journal.folder);
    files.commit();
    return sweepOf(journal, summary);
  } finally {
    files.discard();
    await context.runner.close();
  }
}
