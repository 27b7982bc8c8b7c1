import { SimsError } from '@sims/core';
import { Schedule } from '../schedule/schedule';
import { EventLoop } from '../statistics/event-loop';
import type { Journal } from './journal';

/** How far a journal has come. */
export interface JournalScan {
  /** It has recorded all that the journal holds, up to any damage. */
  readonly schedule: Schedule;
  /** How much of the journal that is. */
  readonly bytes: number;
  /** The first line that is damaged or out of place. */
  readonly damagedLine: number | undefined;
}

/** Throws `INVALID_FOLDER` if the journal is of another plan. */
export async function scanJournal(journal: Journal, signal?: AbortSignal): Promise<JournalScan> {
  const schedule = new Schedule(journal.plan);
  const eventLoop = new EventLoop(signal);
  let bytes = 0;
  let lines = 0;
  let hasWholeLine = false;
  let damagedLine: number | undefined;
  for (const { entry, number, end } of journal.lines()) {
    if (entry && entry.replicates.at(-1)! > journal.plan.record.replicates)
      throw new SimsError(
        'INVALID_FOLDER',
        `${journal.path} holds more replicates than sweep.json asks for. Restore that file.`,
      );
    lines++;
    if (entry) hasWholeLine = true;
    if (damagedLine === undefined) {
      const recorded = entry ? schedule.record(entry) : 0;
      if (recorded === entry?.outcomes.length) bytes = end;
      else damagedLine = number;
    }
    if (eventLoop.needsTurn) await eventLoop.giveTurn();
  }
  if (hasWholeLine || lines < 2) return { schedule, bytes, damagedLine };
  throw new SimsError(
    'INVALID_FOLDER',
    `No line of ${journal.path} fits the plan: sweep.json or the model's metrics have changed. Restore them, or delete the journal to run it all again.`,
  );
}

/** Throws `INVALID_FOLDER` unless a journal is whole, and has every run. */
export async function requireFinished(journal: Journal, signal?: AbortSignal): Promise<void> {
  const { schedule, damagedLine } = await scanJournal(journal, signal);
  if (damagedLine !== undefined) throw journal.damagedAt(damagedLine);
  if (schedule.isFinished) return;
  const { runs, total } = schedule.progress;
  const outOf = total === undefined ? '' : ` of ${total}`;
  throw new SimsError(
    'INVALID_FOLDER',
    `${journal.folder} is unfinished, with ${runs}${outOf} runs. Resume it first.`,
  );
}
