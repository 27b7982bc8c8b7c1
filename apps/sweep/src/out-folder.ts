import { claimFolder, writing } from '@sims/files';
import { existsSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';

const PARENT = 'out';

/** Gives `work` the folder that was asked for, or else a new one that no other sweep can be given too. */
export async function inFolder(
  given: string | undefined,
  name: string,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  if (given !== undefined) return work(given);
  const hadParent = existsSync(PARENT);
  const folder = claimNumberedFolder(name);
  try {
    await work(folder);
  } finally {
    // A sweep that was refused leaves nothing behind.
    try {
      rmdirSync(folder);
      if (!hadParent) rmdirSync(PARENT);
    } catch {
      // It is not empty.
    }
  }
}

/** The first of `out/NAME-001`, `out/NAME-002` and so on that is free. */
function claimNumberedFolder(name: string): string {
  for (let number = 1; ; number++) {
    const folder = join(PARENT, `${name}-${String(number).padStart(3, '0')}`);
    if (writing(folder, () => claimFolder(folder))) return folder;
  }
}
