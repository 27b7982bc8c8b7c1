import { writeSync } from 'node:fs';
import { codeOf } from './system-error';

const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

/** Writes every byte before it returns, and waits for a slow reader. Node's streams would queue without end. */
export function writeAll(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(NEVER_SET, 0, 0, 2);
    }
  }
}
