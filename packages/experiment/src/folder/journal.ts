// journal.jsonl: the outcome of every run, in plan order. All other results are made from it.
import { SimsError } from '@sims/core';
import { writeAll, writing } from '@sims/files';
import { closeSync, existsSync, fsyncSync, openSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckedPlan } from '../plan/plan';
import type { Entry } from '../run/outcome';
import type { ScheduledPlan } from '../schedule/schedule';
import { formatLine, parseLine } from './journal-line';
import { readTextLines, type TextLine } from './text-lines';

const SYNC_MILLISECONDS = 1000;

export const journalPath = (folder: string): string => join(folder, 'journal.jsonl');

export interface JournalLine extends Omit<TextLine, 'text'> {
  /** Nothing, if the line is damaged. */
  readonly entry: Entry | undefined;
}

/** What a journal's lines pass through as they are read. */
export type LineFilter = (lines: Iterable<TextLine>, plan: CheckedPlan) => Iterable<TextLine>;

/** The journal in a folder, which need not exist yet. */
export class Journal {
  readonly path: string;

  constructor(
    readonly folder: string,
    readonly plan: ScheduledPlan,
    private readonly filter: LineFilter = (lines) => lines,
  ) {
    this.path = journalPath(folder);
  }

  /** From a byte at which a line starts. */
  *lines(from = 0): Generator<JournalLine, void> {
    for (const { text, number, start, end } of this.filter(readTextLines(this.path, from), this.plan))
      yield { entry: parseLine(text, this.plan), number, start, end };
  }

  /** Throws `INVALID_FOLDER` at a damaged line. */
  *entries(): Generator<Entry, void> {
    for (const { entry, number } of this.lines()) {
      if (!entry) throw this.damagedAt(number);
      yield entry;
    }
  }

  damagedAt(line: number): SimsError {
    const advice = 'Resume the sweep: only the runs that were lost are done again.';
    return new SimsError('INVALID_FOLDER', `${this.path} is damaged at line ${line}. ${advice}`);
  }
}

/** Appends to a journal, after the first `keptBytes` of it. */
export class JournalWriter {
  private readonly descriptor: number;
  private synced = performance.now();

  constructor(
    private readonly journal: Journal,
    keptBytes: number,
  ) {
    const { path } = journal;
    // Windows cannot truncate a file that is open for appending.
    if (existsSync(path)) writing(path, () => truncateSync(path, keptBytes));
    this.descriptor = writing(path, () => openSync(path, 'a'));
  }

  append(entries: readonly Entry[]): void {
    const { path, plan } = this.journal;
    writing(path, () => {
      writeAll(this.descriptor, entries.map((entry) => formatLine(entry, plan)).join(''));
      if (performance.now() - this.synced < SYNC_MILLISECONDS) return;
      fsyncSync(this.descriptor);
      this.synced = performance.now();
    });
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
