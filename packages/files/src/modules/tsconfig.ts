import type * as GetTsconfig from 'get-tsconfig';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const cache = new Map<string, string>();

/** Loaded late, since only TypeScript needs it. */
function library(): typeof GetTsconfig {
  return createRequire(import.meta.url)('get-tsconfig') as typeof GetTsconfig;
}

/** The nearest `tsconfig.json` above a file. It decides such things as how class fields are set. */
export function tsconfigFor(file: string): GetTsconfig.TsConfigResult | null {
  return library().getTsconfig(dirname(file), 'tsconfig.json', cache);
}

/** The paths that `name` may stand for, by the `paths` of the importer's tsconfig. */
export function aliasesOf(name: string, importer: string): string[] {
  const tsconfig = tsconfigFor(importer);
  return (tsconfig && library().createPathsMatcher(tsconfig)?.(name)) ?? [];
}
