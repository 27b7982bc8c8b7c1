import { SimsError } from '@sims/core';
import { localImports, reasonOf } from '@sims/files';
import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ModuleSource } from '../plan/plan';

/** A user's module as it is now, with the local files that it imports. */
export function moduleSource(path: string): ModuleSource {
  const sha256 = hashOf(path);
  const folder = dirname(realpathSync(path));
  const imports = localImports(path).map((file) => [
    relative(folder, file).replaceAll(sep, '/'),
    hashOf(file),
  ]);
  return { path: resolve(path), sha256, imports: Object.fromEntries(imports) as Record<string, string> };
}

export function requireUnchanged({ path, sha256, imports = {} }: ModuleSource): void {
  const check = (file: string, hash: string): void => {
    if (hashOf(file) === hash) return;
    const which = file === path ? path : `${file}, which ${path} imports,`;
    throw new SimsError(
      'INVALID_MODEL',
      `${which} has changed since the sweep began. Restore it, or start a new sweep.`,
    );
  };
  check(path, sha256);
  for (const [name, hash] of Object.entries(imports)) check(join(dirname(realpathSync(path)), name), hash);
}

/** Whether two modules are copies of each other, as far as is recorded. */
export function isSameModule(first: ModuleSource, second: ModuleSource): boolean {
  if (first.sha256 !== second.sha256) return false;
  if (!first.imports || !second.imports) return true;
  return isDeepStrictEqual(first.imports, second.imports);
}

function hashOf(path: string): string {
  try {
    return createHash('sha256').update(readFileSync(path)).digest('hex');
  } catch (cause) {
    throw new SimsError('INVALID_FILE', `Cannot read ${path}: ${reasonOf(cause)}.`, { cause });
  }
}
