import { SimsError } from '@sims/core';
import { writeAll, writing } from '@sims/files';
import { closeSync, existsSync, fsyncSync, openSync, readSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckedPlan } from '../plan/plan';
import type { Entry } from '../results/row';
import { formatLine, parseLine } from './journal-line';

const NEWLINE = 10;
const CHUNK_BYTES = 1 << 18;
const SYNC_MILLISECONDS = 1000;

export const journalPath = (folder: string): string => join(folder, 'journal.jsonl');

export interface StoredPlan extends CheckedPlan {
  readonly upgradeLines?: (lines: Iterable<TextLine>, plan: CheckedPlan) => Iterable<TextLine>;
}

export interface TextLine {
  readonly text: string;
  readonly number: number;
  /** The bytes at which it starts and ends. */
  readonly start: number;
  readonly end: number;
}

export interface Line extends Omit<TextLine, 'text'> {
  /** Nothing, if the line is damaged. */
  readonly entry: Entry | undefined;
}

/** The lines of a folder's journal, from a byte at which one starts. */
export function* readLines(folder: string, plan: StoredPlan, start = 0): Generator<Line, void> {
  const lines = readTextLines(folder, start);
  for (const { text, ...place } of plan.upgradeLines?.(lines, plan) ?? lines)
    yield { entry: parseLine(text, plan), ...place };
}

/** A last line without its end was torn, and is passed over. */
export function* readTextLines(folder: string, start = 0): Generator<TextLine, void> {
  if (!existsSync(journalPath(folder))) return;
  const descriptor = openSync(journalPath(folder), 'r');
  try {
    let [pending, number, end] = [Buffer.alloc(0), 0, start];
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length; (length = readSync(descriptor, chunk, 0, CHUNK_BYTES, end + pending.length)) > 0;) {
      pending = Buffer.concat([pending, chunk.subarray(0, length)]);
      for (let stop; (stop = pending.indexOf(NEWLINE)) >= 0; pending = pending.subarray(stop + 1)) {
        const text = pending.toString('utf8', 0, stop).trim();
        [number, end] = [number + 1, end + stop + 1];
        if (text !== '') yield { text, number, start: end - stop - 1, end };
      }
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The entries of a journal that is known to be whole. */
export function* readEntries(folder: string, plan: StoredPlan): Generator<Entry, void> {
  for (const { entry, number } of readLines(folder, plan)) {
    if (!entry) throw damagedJournal(folder, number);
    yield entry;
  }
}

export function damagedJournal(folder: string, line: number): SimsError {
  const advice = 'Resume the sweep: only the runs that were lost are done again.';
  return new SimsError('INVALID_FOLDER', `${journalPath(folder)} is damaged at line ${line}. ${advice}`);
}

/** Appends to a folder's journal, after the first `keptBytes` of it. */
export class JournalWriter {
  private readonly path: string;
  private readonly descriptor: number;
  private synced = performance.now();

  constructor(
    folder: string,
    private readonly plan: CheckedPlan,
    keptBytes: number,
  ) {
    this.path = journalPath(folder);
    // Windows cannot truncate a file that is open for appending.
    if (existsSync(this.path)) writing(this.path, () => truncateSync(this.path, keptBytes));
    this.descriptor = writing(this.path, () => openSync(this.path, 'a'));
  }

  append(entry: Entry, json?: string): void {
    writing(this.path, () => {
      writeAll(this.descriptor, formatLine(entry, this.plan, json));
      if (performance.now() - this.synced < SYNC_MILLISECONDS) return;
      fsyncSync(this.descriptor);
      this.synced = performance.now();
    });
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
