import { closeSync, existsSync, openSync, readSync } from 'node:fs';

const NEWLINE = 10;
const CHUNK_BYTES = 1 << 18;

export interface TextLine {
  readonly text: string;
  readonly number: number;
  /** The bytes at which it starts and ends. */
  readonly start: number;
  readonly end: number;
}

/**
 * The lines of a file of any size, from a byte at which one starts. Empty lines are passed over, and so is a last
 * line without its end, which was torn. A file that is missing has none.
 */
export function* readTextLines(path: string, from = 0): Generator<TextLine, void> {
  if (!existsSync(path)) return;
  const descriptor = openSync(path, 'r');
  try {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let unread = Buffer.alloc(0);
    let start = from;
    let number = 1;
    for (;;) {
      const length = unread.indexOf(NEWLINE) + 1;
      if (length === 0) {
        const bytes = readSync(descriptor, chunk, 0, CHUNK_BYTES, start + unread.length);
        if (bytes === 0) return;
        unread = Buffer.concat([unread, chunk.subarray(0, bytes)]);
        continue;
      }
      const text = unread.toString('utf8', 0, length).trim();
      if (text !== '') yield { text, number, start, end: start + length };
      unread = unread.subarray(length);
      start += length;
      number++;
    }
  } finally {
    closeSync(descriptor);
  }
}
