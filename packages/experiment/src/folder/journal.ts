import { SimsError } from '@sims/core';
import { writeAll, writing } from '@sims/files';
import { closeSync, existsSync, fsyncSync, openSync, readSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '../results/row';

const NEWLINE = 10;
const CHUNK_BYTES = 1 << 18;
const SYNC_MILLISECONDS = 1000;

const pathIn = (folder: string): string => join(folder, 'journal.jsonl');

export function damagedJournal(folder: string, line: number): SimsError {
  const advice = 'Delete that line and all after it, and resume: those runs will be done again.';
  return new SimsError('INVALID_FOLDER', `${pathIn(folder)} is damaged at line ${line}. ${advice}`);
}

/** The entries of a folder's journal, each with the byte at which it ends. A last line without its end was torn, and is passed over. */
export function* readJournal(folder: string): Generator<{ entry: Entry; line: number; end: number }, void> {
  if (!existsSync(pathIn(folder))) return;
  const descriptor = openSync(pathIn(folder), 'r');
  try {
    let [pending, line, end] = [Buffer.alloc(0), 0, 0];
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length; (length = readSync(descriptor, chunk)) > 0;) {
      pending = Buffer.concat([pending, chunk.subarray(0, length)]);
      for (let stop; (stop = pending.indexOf(NEWLINE)) >= 0; pending = pending.subarray(stop + 1)) {
        const entry = parseEntry(pending.toString('utf8', 0, stop));
        if (!entry) throw damagedJournal(folder, line + 1);
        yield { entry, line: ++line, end: (end += stop + 1) };
      }
    }
  } finally {
    closeSync(descriptor);
  }
}

const isMetric = (value: unknown): boolean =>
  Number.isFinite(value) || typeof value === 'boolean' || typeof value === 'string';

const isOutcome = (outcome: unknown): boolean =>
  typeof outcome === 'string' ||
  (typeof outcome === 'object' &&
    outcome !== null &&
    (Array.isArray(outcome) ? outcome : Object.values(outcome)).every(isMetric));

function parseEntry(text: string): Entry | undefined {
  try {
    const [point, replicates, outcomes] = JSON.parse(text) as unknown[];
    const isWhole =
      Array.isArray(replicates) && Array.isArray(outcomes) && replicates.length === outcomes.length;
    return Number.isInteger(point) && isWhole && outcomes.every(isOutcome)
      ? ([point, replicates, outcomes] as Entry)
      : undefined;
  } catch {
    return undefined;
  }
}

/** Appends to a folder's journal, after the first `keptBytes` of it. */
export class JournalWriter {
  private readonly path: string;
  private readonly descriptor: number;
  private synced = performance.now();

  constructor(folder: string, keptBytes: number) {
    this.path = pathIn(folder);
    // Windows cannot truncate a file that is open for appending.
    if (existsSync(this.path)) writing(this.path, () => truncateSync(this.path, keptBytes));
    this.descriptor = writing(this.path, () => openSync(this.path, 'a'));
  }

  append(entry: Entry): void {
    writing(this.path, () => {
      writeAll(this.descriptor, `${JSON.stringify(entry)}\n`);
      if (performance.now() - this.synced < SYNC_MILLISECONDS) return;
      fsyncSync(this.descriptor);
      this.synced = performance.now();
    });
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
