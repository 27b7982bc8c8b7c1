import { accessSync, constants, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { writing } from './system-error';

/** Makes a folder and its parents if need be, and gives the names in it. Throws `WRITE_FAILED`. */
export function makeFolder(path: string): string[] {
  return writing(path, () => {
    make(resolve(path));
    accessSync(path, constants.W_OK);
    return readdirSync(path);
  });
}

// Node's own `recursive` never returns where a parent exists but refuses children, as /proc does.
function make(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) make(dirname(path));
  mkdirSync(path);
}
