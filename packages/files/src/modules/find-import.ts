import { existsSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isTypeScript } from './compile';
import { aliasesOf } from './tsconfig';

const PATH = /^(\.\.?(\/|$)|\/|file:)/;
const ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.json'];

/**
 * The local file that an import means, with any `?query` kept. As in TypeScript, `./rules.js`, `./rules`
 * and a name from `paths` may all mean `rules.ts`. Nothing for a package.
 */
export function findImport(name: string, importer: string): URL | undefined {
  if (!PATH.test(name)) {
    const aliases = isTypeScript(importer) ? aliasesOf(name, importer) : [];
    const file = aliases.flatMap((alias) => spellingsOf(alias, importer)).find(isFile);
    return file === undefined ? undefined : pathToFileURL(file);
  }
  const asked = new URL(name, pathToFileURL(importer));
  const file = spellingsOf(fileURLToPath(asked), importer).find(isFile);
  return file === undefined ? undefined : new URL(asked.search + asked.hash, pathToFileURL(file));
}

function spellingsOf(path: string, importer: string): string[] {
  const ending = extname(path);
  const source = path.slice(0, path.length - ending.length) + ending.replace('js', 'ts');
  const sources = /^\.[cm]?jsx?$/.test(ending) ? [source, `${source}x`] : [];
  const withEnding = ENDINGS.map((each) => path + each);
  const indexes = ENDINGS.map((each) => join(path, `index${each}`));
  // To TypeScript, a `rules.js` beside `rules.ts` is only what an earlier compilation has left.
  const named = isTypeScript(importer) ? [...sources, path] : [path, ...sources];
  return [...named, ...withEnding, ...indexes];
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
