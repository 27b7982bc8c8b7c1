import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { bundleModule, isTypeScript } from './bundle-module';

const LOCAL = /^(\.\.?(\/|$)|\/|#|file:)/;
/** The bundler passes over a `require` that the module has made itself, with `createRequire`. */
const OWN_REQUIRE = /(?:\brequire|createRequire\([^()]*\))\(\s*['"`]([^'"`\n]+)['"`]\s*\)/g;

/**
 * The files that a module imports or requires by a path, directly or through others, in sorted order.
 * It reads the source and runs none of it, so it follows neither a package nor a path that is computed.
 */
export async function localImports(path: string): Promise<string[]> {
  const entry = realpathSync(path);
  // Only the compiler knows that ./rules.js may mean rules.ts.
  const found = new Set([entry, ...(isTypeScript(entry) ? (await bundleModule(entry)).files : [])]);
  for (const file of found) {
    for (const name of /\.[cm]?[jt]sx?$/.test(file) ? await namesImportedBy(file) : []) {
      const imported = LOCAL.test(name) ? locate(name, file) : undefined;
      if (imported !== undefined) found.add(imported);
    }
  }
  return [...found].slice(1).sort();
}

async function namesImportedBy(file: string): Promise<string[]> {
  const { build } = await import('esbuild');
  try {
    const { metafile } = await build({
      entryPoints: [file],
      bundle: true,
      external: ['*'],
      format: 'esm',
      platform: 'node',
      write: false,
      metafile: true,
      logLevel: 'silent',
    });
    const names = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
    return [...names, ...Array.from(readFileSync(file, 'utf8').matchAll(OWN_REQUIRE), ([, name]) => name!)];
  } catch (error) {
    // Node will tell what is wrong with the source, when it loads it.
    if (error instanceof Error && 'errors' in error) return [];
    throw error;
  }
}

function locate(name: string, importer: string): string | undefined {
  try {
    // `import` reads the name as a URL, and `require` may add an ending to it.
    const exact = name.startsWith('#') ? name : fileURLToPath(new URL(name, pathToFileURL(importer)));
    const file = createRequire(importer).resolve(existsSync(exact) ? exact : name);
    return isAbsolute(file) ? file : undefined;
  } catch {
    return undefined;
  }
}
