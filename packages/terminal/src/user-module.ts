import { messageOf, SimsError } from '@sims/core';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** The default export of a user's module. Throws `INVALID_FILE`. */
export async function importDefault(path: string): Promise<unknown> {
  if (!existsSync(path)) throw new SimsError('INVALID_FILE', `Cannot read ${path}: no such file or folder.`);
  try {
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
  } catch (cause) {
    throw new SimsError('INVALID_FILE', `Cannot load ${path}: ${messageOf(cause)}`, { cause });
  }
}
