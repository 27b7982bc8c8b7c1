import type { OnLoadResult } from 'esbuild';
import { basename, dirname } from 'node:path';

/**
 * A module that exports what a file does. It names the file from its own folder, since esbuild takes a `*` anywhere
 * in a name for a pattern.
 */
export function standInFor(file: string): OnLoadResult {
  const name = JSON.stringify(`./${basename(file)}`);
  return { contents: `export * from ${name}; export { default } from ${name};`, resolveDir: dirname(file) };
}
