import { JournalWriter } from '../folder/journal';
import type { Lock } from '../folder/lock';
import { catchUp, mend, type Standing } from '../folder/recover';
import type { RunOptions } from '../options';
import type { CheckedPlan } from '../plan/plan';
import type { Entry } from '../results/row';
import type { RunTable } from '../results/run-table';
import type { Printed, Runner } from './batch';
import { execute } from './execute';

export interface Job extends Pick<RunOptions, 'signal' | 'onProgress'> {
  readonly plan: CheckedPlan;
  readonly folder: string;
  readonly lock: Lock;
  readonly warn: (message: string) => void;
  /** Asked only if there is something to run. */
  readonly runner: () => Runner;
  /** Hears each line that is added. */
  readonly onKept?: (entry: Entry) => void;
  /** Is given each of them. */
  readonly table?: RunTable | undefined;
}

/** Mends a folder's journal if need be, and adds the runs that it lacks. It returns early if `signal` aborts. */
export async function runTheRest(job: Job, standing: Standing): Promise<void> {
  const { plan, folder, lock, signal, warn, runner, onProgress, onKept, table } = job;
  if (standing.damage !== undefined) {
    await mend(plan, folder, (schedule, keep) => execute(plan, schedule, runner(), keep, signal), {
      signal,
      warn,
    });
    standing = await catchUp(plan, folder, signal);
  }
  const { schedule, bytes } = standing;
  const report = (): void =>
    onProgress?.({ runs: schedule.done, total: schedule.total, fraction: schedule.fraction });
  report();
  if (schedule.finished) return;

  const journal = new JournalWriter(folder, plan, bytes);
  const keep = (entry: Entry, printed?: Printed): void => {
    lock.check();
    journal.append(entry, printed?.json);
    table?.add(entry, printed?.rows);
    onKept?.(entry);
    report();
  };
  try {
    await execute(plan, schedule, runner(), keep, signal, table?.writesFile);
  } finally {
    journal.close();
  }
}
