import Module from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile, isTypeScript } from './compile';
import { findImport } from './find-import';
import { load, resolve } from './hooks';
import { lenderOf } from './lend-packages';

interface Parent {
  readonly filename?: string | null;
}

/** What Node's types leave out. */
interface Loader {
  /** From Node 22.15 on. */
  registerHooks?: (hooks: { resolve: typeof resolve; load: typeof load }) => void;
  _resolveFilename: (name: string, parent: Parent | undefined, isMain?: boolean, options?: object) => string;
  _extensions: Record<
    string,
    (module: { _compile(source: string, file: string): void }, file: string) => void
  >;
}

const loader = Module as unknown as Loader;
let isInstalled = false;

/** Lets Node load TypeScript file by file, as it does JavaScript, and find the packages that we lend. */
export function installHooks(): void {
  if (isInstalled) return;
  isInstalled = true;
  process.setSourceMapsEnabled(true);
  // A package that bundles this file builds hooks.ts as an entry of that name.
  if (loader.registerHooks) loader.registerHooks({ resolve, load });
  else Module.register(new URL('./module-hooks.js', import.meta.url));
  hookRequire();
}

/** Node 20 has no public hooks for `require`. */
function hookRequire(): void {
  for (const ending of ['.ts', '.cts', '.tsx']) {
    loader._extensions[ending] = (module, file) => module._compile(compile(file).source, file);
  }
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (name, parent, isMain, options) => {
    const importer = parent?.filename;
    if (!importer) return resolveFilename(name, parent, isMain, options);
    const lender = lenderOf(name, importer);
    if (lender !== undefined) return resolveFilename(name, parent, isMain, { paths: [dirname(lender)] });
    const file = isTypeScript(importer) ? findImport(name, importer) : undefined;
    return resolveFilename(file ? fileURLToPath(file) : name, parent, isMain, options);
  };
}
