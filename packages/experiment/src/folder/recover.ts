import { SimsError } from '@sims/core';
import { countOf, listOf } from '@sims/core/internal';
import { PendingFile } from '@sims/files';
import { Breaks } from '../engine/breaks';
import { Schedule } from '../engine/schedule';
import type { CheckedPlan } from '../plan/plan';
import type { Entry } from '../results/row';
import { damagedJournal, journalPath, readLines, type StoredPlan } from './journal';
import { formatLine } from './journal-line';

const MOST_LINES_NAMED = 5;

export interface Standing {
  /** It has been told all that the journal holds, up to any damage. */
  readonly schedule: Schedule;
  /** How much of the journal that is. */
  readonly bytes: number;
  /** The first line that is damaged or out of place. */
  readonly damage?: number;
}

/** How far a folder has come. Throws `INVALID_FOLDER` if its journal is of another plan. */
export async function catchUp(plan: CheckedPlan, folder: string, signal?: AbortSignal): Promise<Standing> {
  const [schedule, breaks] = [new Schedule(plan), new Breaks()];
  let [bytes, lines, whole] = [0, 0, 0];
  let damage: number | undefined;
  for (const { entry, number, end } of readLines(folder, plan)) {
    if (entry && entry[1].at(-1)! > plan.record.replicates) {
      const message = `${journalPath(folder)} holds more replicates than sweep.json asks for. Restore that file.`;
      throw new SimsError('INVALID_FOLDER', message);
    }
    [lines, whole] = [lines + 1, whole + (entry ? 1 : 0)];
    if (damage === undefined && entry && schedule.record(entry) === entry[2].length) bytes = end;
    else damage ??= number;
    if (breaks.isDue) await breaks.take();
    signal?.throwIfAborted();
  }
  if (whole > 0 || lines < 2) return { schedule, bytes, damage };
  throw new SimsError(
    'INVALID_FOLDER',
    `No line of ${journalPath(folder)} fits the plan: sweep.json or the model's metrics have changed. Restore them, or delete the journal to run it all again.`,
  );
}

/** Throws `INVALID_FOLDER` unless a folder's journal is whole, and has every run. */
export async function requireFinished(plan: StoredPlan, folder: string, signal?: AbortSignal): Promise<void> {
  const { schedule, damage } = await catchUp(plan, folder, signal);
  if (damage !== undefined) throw damagedJournal(folder, damage);
  if (schedule.finished) return;
  const outOf = schedule.total === undefined ? '' : ` of ${schedule.total}`;
  throw new SimsError(
    'INVALID_FOLDER',
    `${folder} is unfinished, with ${schedule.done}${outOf} runs. Resume it first.`,
  );
}

/**
 * Writes a damaged journal anew, with all that is whole in it. `runToPause` does the runs that are missing
 * in between. The old journal stays until the new one is complete.
 */
export async function mend(
  plan: CheckedPlan,
  folder: string,
  runToPause: (schedule: Schedule, keep: (entry: Entry) => void) => Promise<void>,
  { signal, warn }: { readonly signal?: AbortSignal; readonly warn: (message: string) => void },
): Promise<void> {
  const [schedule, breaks] = [new Schedule(plan), new Breaks()];
  const file = new PendingFile(journalPath(folder));
  const keep = (entry: Entry): void => file.write(formatLine(entry, plan));
  const damaged: number[] = [];
  let [redone, followsDamage] = [0, false];
  try {
    for (const { entry, number } of readLines(folder, plan)) {
      const start = entry && schedule.placeOf(entry[0], entry[1][0]!);
      const isInPlace = start === schedule.position;
      if (entry && start! > schedule.position) {
        const before = schedule.done;
        schedule.pause = start!;
        await runToPause(schedule, keep);
        redone += schedule.done - before;
      }
      signal?.throwIfAborted();
      const count = entry ? schedule.record(entry) : 0;
      if (count > 0) keep([entry![0], entry![1].slice(0, count), entry![2].slice(0, count)]);
      const isLost = count !== entry?.[2].length;
      if (isLost || (!isInPlace && !followsDamage)) damaged.push(number);
      followsDamage = isLost;
      if (breaks.isDue) await breaks.take();
    }
    file.commit();
  } finally {
    file.discard();
  }

  const more = damaged.length - MOST_LINES_NAMED;
  const lines = listOf([
    ...damaged.slice(0, MOST_LINES_NAMED).map(String),
    ...(more > 0 ? [`${more} more`] : []),
  ]);
  const cost = followsDamage ? 'The runs that were lost are' : `Only ${countOf(redone, 'run')} had to be`;
  warn(`${journalPath(folder)} was damaged at line ${lines}. ${cost} done again.`);
}
