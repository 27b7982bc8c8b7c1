import { SimsError } from '@sims/core';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { MOST_SAVE_MEGABYTES, parseSaveFile } from '../portable/save-file';
import { decodeText, MEGABYTE, tooLarge } from '../portable/text-file';
import { reasonOf } from '../system-error';

export function readText(path: string, mostMegabytes: number): string {
  return decodeText(path, readBytes(path, mostMegabytes));
}

/** The JSON in a save file, not yet checked as a save. */
export function readSave(path: string): unknown {
  return parseSaveFile(path, readBytes(path, MOST_SAVE_MEGABYTES));
}

function readBytes(path: string, mostMegabytes: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    bytes = readAtMost(path, mostMegabytes * MEGABYTE);
  } catch (cause) {
    throw new SimsError('INVALID_FILE', `Cannot read ${path}: ${reasonOf(cause)}.`, { cause });
  }
  if (!bytes) throw tooLarge(path, mostMegabytes);
  return bytes;
}

function readAtMost(path: string, limit: number): Buffer | undefined {
  const descriptor = openSync(path, 'r');
  try {
    if (fstatSync(descriptor).size > limit) return undefined;
    // A pipe has no size, so the limit is kept while reading too.
    const chunks: Buffer[] = [];
    const chunk = Buffer.allocUnsafe(MEGABYTE);
    for (let total = 0; total <= limit;) {
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, length)));
      total += length;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}
