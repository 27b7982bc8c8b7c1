import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { findImport } from './find-import';
import { isScript } from './module-path';

const IMPORT = /\b(?:from|import|require|createRequire\([^()]*\))\s*\(?\s*['"`]([^'"`\n]+)['"`]/g;
/** Lines that load nothing: comments, and imports of types. */
const IDLE = /^\s*(\/\/.*|\/\*[^]*?\*\/|(import|export) type [\w\s{},*]* from\s*['"].*?['"])/gm;

/**
 * The files that a module imports or requires by a path, directly or through others, in sorted order.
 * It reads the source and runs none of it, so it follows neither a package nor a path that is computed.
 */
export function localImports(path: string): string[] {
  const found = new Set([realpathSync(path)]);
  for (const file of found) {
    if (!isScript(file)) continue;
    for (const [, name] of readFileSync(file, 'utf8').replace(IDLE, '').matchAll(IMPORT)) {
      const imported = locate(name!, file);
      if (imported !== undefined) found.add(imported);
    }
  }
  return [...found].slice(1).sort();
}

function locate(name: string, importer: string): string | undefined {
  try {
    const file = name.startsWith('#') ? createRequire(importer).resolve(name) : findImport(name, importer);
    const isBuiltIn = typeof file === 'string' && !isAbsolute(file);
    return file === undefined || isBuiltIn ? undefined : realpathSync(file);
  } catch {
    // Node will tell what is wrong with the name, if it is ever imported.
    return undefined;
  }
}
