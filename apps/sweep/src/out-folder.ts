import { SimsError } from '@sims/core';
import { makeFolder } from '@sims/terminal';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Makes the folder of `--out`, or a new one under `out/`. One that holds anything is refused. */
export function makeOutFolder(given: string | undefined, name: string): string {
  const folder = given ?? unusedFolder(name);
  const taken = folder === '' || (existsSync(folder) && !statSync(folder).isDirectory());
  if (taken || makeFolder(folder).length > 0) {
    throw new SimsError('INVALID_ARGUMENT', `--out: ${folder} is not an empty folder. Name a new one.`);
  }
  return folder;
}

function unusedFolder(name: string): string {
  for (let number = 1; ; number++) {
    const folder = join('out', `${name}-${String(number).padStart(3, '0')}`);
    if (!existsSync(folder)) return folder;
  }
}
