import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  copyFileSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { destinationOf } from './destination';
import { writing } from './system-error';
import { writeAll } from './write-all';

const BUFFER_LENGTH = 1 << 16;
const OWN_DRAFTS = `.sims-${process.pid}-`;

export const isDraft = (name: string): boolean => /^\.sims-.*\.tmp$/.test(name);

/** A file that is written whole or not at all: it takes the place of any old one only at `commit`. */
export class PendingFile {
  private readonly target: string | number;
  private readonly old: Stats | undefined;
  private draft: string | undefined;
  private descriptor: number | undefined;
  private buffer = '';

  /** Throws `WRITE_FAILED` at once if the place cannot be written. */
  constructor(readonly path: string) {
    this.old = writing(path, () => statSync(path, { throwIfNoEntry: false }));
    this.target = writing(path, () => destinationOf(path));
    this.descriptor = writing(path, () => this.open());
  }

  write(data: string | Uint8Array): void {
    if (typeof data === 'string') {
      this.buffer += data;
      if (this.buffer.length < BUFFER_LENGTH) return;
    }
    this.withDescriptor((descriptor) => {
      if (typeof data !== 'string') writeAll(descriptor, data);
    });
  }

  /** Does nothing once a write has failed. */
  commit(): void {
    this.withDescriptor((descriptor) => {
      if (this.draft) fsyncSync(descriptor);
      this.close();
      if (!this.draft) return;
      // Moving the draft would part the file from its other names.
      const put = this.old && this.old.nlink > 1 ? copyFileSync : renameSync;
      put(this.draft, this.target as string);
      this.discard();
    });
  }

  /** Leaves any old file as it was. It does nothing after `commit`. */
  discard(): void {
    this.close();
    if (this.draft) rmSync(this.draft, { force: true });
  }

  /** A descriptor, a device or a pipe cannot be replaced, so it is written directly. */
  private open(): number {
    const { target, old } = this;
    if (typeof target === 'number') return target;
    if (old) accessSync(target, constants.W_OK);
    if (old && !old.isFile()) return openSync(target, 'w');
    this.draft = join(dirname(target), `${OWN_DRAFTS}${randomUUID()}.tmp`);
    const descriptor = openSync(this.draft, 'wx', old?.mode);
    if (old) passOnRights(old, descriptor);
    return descriptor;
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined && descriptor !== this.target) closeSync(descriptor);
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

function passOnRights({ mode, uid, gid }: Stats, descriptor: number): void {
  try {
    fchmodSync(descriptor, mode);
    fchownSync(descriptor, -1, gid);
    fchownSync(descriptor, uid, -1);
  } catch {
    // Not every user may give a file away, and not every disk has modes.
  }
}

/** Removes what this program has begun to write for `path`, when the thread that did so is gone. */
export function discardDrafts(path: string): void {
  const target = destinationOf(path);
  if (typeof target === 'number') return;
  for (const name of readdirSync(dirname(target)))
    if (name.startsWith(OWN_DRAFTS)) rmSync(join(dirname(target), name));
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
