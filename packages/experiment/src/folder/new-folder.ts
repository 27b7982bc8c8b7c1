import { SimsError } from '@sims/core';
import { makeFolder } from '@sims/files';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isLockOrDraft, lockFolder, type Lock } from './lock';

/** The file by which each kind of folder is known. */
export const FOLDER_FILES = { sweep: 'sweep.json', study: 'study.json' };

export type FolderKind = keyof typeof FOLDER_FILES;

/** Throws `INVALID_FOLDER` unless a folder is new or empty. */
export function requireEmpty(folder: string): void {
  const isNew = folder !== '' && !existsSync(folder);
  if (isNew || isEmptyFolder(folder)) return;
  const isOurs = Object.values(FOLDER_FILES).some((name) => existsSync(join(folder, name)));
  const advice = isOurs ? 'Name a new one, or resume what is in it.' : 'Name a new one.';
  throw new SimsError('INVALID_FOLDER', `${folder} is not an empty folder. ${advice}`);
}

function isEmptyFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory() && readdirSync(path).every(isLockOrDraft);
}

/** Makes a folder, which must be new or empty, locks it, and has `fill` write its first files. */
export function createFolder(folder: string, fill: () => void): Lock {
  requireEmpty(folder);
  makeFolder(folder);
  const lock = lockFolder(folder);
  try {
    // Another program may have come and gone since the first look.
    requireEmpty(folder);
    fill();
    return lock;
  } catch (error) {
    lock.release();
    throw error;
  }
}
