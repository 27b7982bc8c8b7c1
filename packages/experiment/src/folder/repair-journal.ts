import { countOf, listOf } from '@sims/core/internal';
import { PendingFile } from '@sims/files';
import { positionOfRun } from '../plan/run-order';
import { countRuns, type Runner } from '../run/batch';
import { firstRunsOf, type Entry } from '../run/outcome';
import { runSchedule } from '../schedule/run-schedule';
import { Schedule } from '../schedule/schedule';
import { EventLoop } from '../statistics/event-loop';
import type { Journal } from './journal';
import { formatLine } from './journal-line';

const MOST_LINES_NAMED = 5;

/**
 * Writes a damaged journal anew, with all that is whole in it, and does the runs that are missing in between. The
 * old journal stays until the new one is complete. Gives a warning that says what was done.
 */
export async function repairJournal(journal: Journal, runner: Runner, signal?: AbortSignal): Promise<string> {
  const { plan } = journal;
  const schedule = new Schedule(plan);
  const eventLoop = new EventLoop(signal);
  const file = new PendingFile(journal.path);
  const damagedLines: number[] = [];
  let redone = 0;
  let followsDamage = false;

  const runUpTo = async (position: number): Promise<void> => {
    schedule.pauseAt = position;
    for await (const entries of runSchedule(schedule, runner, signal)) {
      for (const entry of entries) file.write(formatLine(entry, plan));
      redone += countRuns(entries);
    }
  };
  /** Whether all of it could be kept. */
  const keep = (entry: Entry): boolean => {
    const recorded = schedule.record(entry);
    if (recorded > 0) file.write(formatLine(firstRunsOf(entry, recorded), plan));
    return recorded === entry.outcomes.length;
  };

  try {
    for (const { entry, number } of journal.lines()) {
      let isKept = false;
      let followsGap = false;
      if (entry) {
        const position = positionOfRun(plan.record, entry.point, entry.replicates[0]!);
        followsGap = position > schedule.position;
        if (followsGap) await runUpTo(position);
        isKept = keep(entry);
      }
      if (!isKept || (followsGap && !followsDamage)) damagedLines.push(number);
      followsDamage = !isKept;
      if (eventLoop.needsTurn) await eventLoop.giveTurn();
    }
    file.commit();
  } finally {
    file.discard();
  }

  const named = damagedLines.slice(0, MOST_LINES_NAMED).map(String);
  if (damagedLines.length > named.length) named.push(`${damagedLines.length - named.length} more`);
  const cost = followsDamage ? 'The runs that were lost are' : `Only ${countOf(redone, 'run')} had to be`;
  return `${journal.path} was damaged at line ${listOf(named)}. ${cost} done again.`;
}
