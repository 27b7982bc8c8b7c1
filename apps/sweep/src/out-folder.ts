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
  let [folder, number] = ['', 0];
  do folder = join(PARENT, `${name}-${String(++number).padStart(3, '0')}`);
  while (!writing(folder, () => claimFolder(folder)));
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
