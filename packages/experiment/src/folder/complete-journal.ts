import type { Runner } from '../run/batch';
import type { Entry } from '../run/outcome';
import { runSchedule } from '../schedule/run-schedule';
import type { Progress } from '../schedule/schedule';
import { JournalWriter, type Journal } from './journal';
import type { Lock } from './lock';
import { repairJournal } from './repair-journal';
import { scanJournal, type JournalScan } from './scan-journal';

/** What it takes to add to a journal. */
export interface JournalContext {
  readonly runner: Runner;
  readonly lock: Lock;
  readonly warn: (message: string) => void;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

/**
 * Yields every entry of a plan in order: first those that the journal has, and then the others, as they are run and
 * appended to it. If `signal` aborts, it throws the signal's reason.
 */
export async function* runMissingEntries(
  journal: Journal,
  scan: JournalScan,
  context: JournalContext,
): AsyncGenerator<Entry, void> {
  const { runner, lock, warn, onProgress, signal } = context;
  if (scan.damagedLine !== undefined) warn(await repairJournal(journal, runner, signal));
  const { schedule, bytes } = scan.damagedLine === undefined ? scan : await scanJournal(journal, signal);

  yield* journal.entries();
  onProgress?.(schedule.progress);
  if (schedule.isFinished) return;

  const writer = new JournalWriter(journal, bytes);
  try {
    for await (const entries of runSchedule(schedule, runner, signal)) {
      lock.check();
      writer.append(entries);
      onProgress?.(schedule.progress);
      yield* entries;
    }
  } finally {
    writer.close();
  }
}
