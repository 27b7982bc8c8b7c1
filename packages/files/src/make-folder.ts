import { accessSync, constants, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { destinationOf } from './destination';
import { codeOf, writing } from './system-error';

/** Makes a folder and its parents if need be, and gives the names in it. Throws `WRITE_FAILED`. */
export function makeFolder(path: string): string[] {
  return writing(path, () => {
    claimFolder(path);
    accessSync(path, constants.W_OK);
    return readdirSync(path);
  });
}

/** Makes a folder and its parents. False if it was there, or another program has just made it. */
export function claimFolder(path: string): boolean {
  if (existsSync(path)) return false;
  // Node's own `recursive` never returns where a parent exists but refuses children, as /proc does.
  const whole = resolve(path);
  if (dirname(whole) !== whole) claimFolder(dirname(whole));
  try {
    mkdirSync(String(destinationOf(whole)));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
