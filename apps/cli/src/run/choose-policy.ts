import { messageOf, SimsError, type Policy } from '@sims/core';
import { isModulePath } from '@sims/terminal';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** A name as it is, or the default export of a user's module. Throws `INVALID_FILE`. */
export async function choosePolicy(name: string): Promise<string | Policy<unknown>> {
  if (!isModulePath(name)) return name;
  if (!existsSync(name)) throw new SimsError('INVALID_FILE', `Cannot read ${name}: no such file or folder.`);
  const module = (await import(pathToFileURL(name).href).catch((cause: unknown) => {
    throw new SimsError('INVALID_FILE', `Cannot load ${name}: ${messageOf(cause)}`, { cause });
  })) as { default?: unknown };
  if (typeof module.default === 'function') return module.default as Policy<unknown>;
  throw new SimsError(
    'INVALID_FILE',
    `${name} must export a policy by default: function* (game, rng) { yield … }`,
  );
}
