import { SimsError } from '@sims/core';
import { messageOf } from '@sims/core/internal';
import { getSystemErrorMap } from 'node:util';

const CLEARER_REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is a file, not a folder',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a call to the system failed, without Node's prefix and its temporary paths. */
export function reasonOf(error: unknown): string {
  const { errno = 0, code = '' } = error as NodeJS.ErrnoException;
  return CLEARER_REASONS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** Runs `write`, and tells any failure as one to write `path`. */
export function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (cause) {
    if (cause instanceof SimsError) throw cause;
    throw new SimsError('WRITE_FAILED', `Cannot write ${path}: ${reasonOf(cause)}.`, { cause });
  }
}
