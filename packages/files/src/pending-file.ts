import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { writing } from './system-error';
import { writeAll } from './write-all';

const BUFFER_LENGTH = 1 << 16;

/** A file that is written whole or not at all: it takes the place of any old one only at `commit`. */
export class PendingFile {
  private readonly target: string;
  private readonly draft: string | undefined;
  private descriptor: number | undefined;
  private buffer = '';

  /** Throws `WRITE_FAILED` at once if the place cannot be written. */
  constructor(readonly path: string) {
    const old = writing(path, () => statSync(path, { throwIfNoEntry: false }));
    // A link keeps pointing at its file. A device or a pipe cannot be replaced, so it is written directly.
    this.target = old?.isFile() ? realpathSync(path) : path;
    this.draft = !old || old.isFile() ? join(dirname(this.target), `.sims-${randomUUID()}.tmp`) : undefined;
    this.descriptor = writing(path, () => {
      if (old) accessSync(path, constants.W_OK);
      return this.draft ? openSync(this.draft, 'wx', old?.mode) : openSync(path, 'w');
    });
  }

  write(data: string | Uint8Array): void {
    if (typeof data === 'string' && (this.buffer += data).length < BUFFER_LENGTH) return;
    this.withDescriptor((descriptor) => {
      if (typeof data !== 'string') writeAll(descriptor, data);
    });
  }

  /** Does nothing once a write has failed. */
  commit(): void {
    this.withDescriptor((descriptor) => {
      if (this.draft) fsyncSync(descriptor);
      this.descriptor = undefined;
      closeSync(descriptor);
      if (this.draft) renameSync(this.draft, this.target);
    });
  }

  /** Leaves any old file as it was. It does nothing after `commit`. */
  discard(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    if (this.draft) rmSync(this.draft, { force: true });
  }

  private withDescriptor(use: (descriptor: number) => void): void {
    const { descriptor, buffer } = this;
    this.buffer = '';
    if (descriptor === undefined) return;
    try {
      writing(this.path, () => {
        writeAll(descriptor, buffer);
        use(descriptor);
      });
    } catch (error) {
      this.discard();
      throw error;
    }
  }
}

export function writeWholeFile(path: string, data: string | Uint8Array): void {
  const file = new PendingFile(path);
  file.write(data);
  file.commit();
}

/** Throws `WRITE_FAILED` now, rather than after the work, if `path` cannot be written. */
export function checkWritable(path: string): void {
  // Opening and closing a pipe would end its reader.
  if (!writing(path, () => statSync(path, { throwIfNoEntry: false }))?.isFIFO())
    new PendingFile(path).discard();
}
