import { isScript } from '@sims/files';
import { build, type OnLoadResult } from 'esbuild';
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';

export interface ModuleShape {
  readonly isCommonJs: boolean;
  readonly hasDefault: boolean;
}

/** As esbuild finds it. Nothing for a file that is no script, or that does not compile: the build tells of that. */
export async function shapeOf(file: string): Promise<ModuleShape | undefined> {
  if (!isScript(file)) return undefined;
  try {
    const stdin = { contents: readFileSync(file), sourcefile: file, loader: 'default' } as const;
    const { metafile } = await build({
      stdin,
      format: 'esm',
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
    return {
      isCommonJs: Object.values(metafile.inputs)[0]!.format === 'cjs',
      hasDefault: Object.values(metafile.outputs)[0]!.exports.includes('default'),
    };
  } catch {
    return undefined;
  }
}

/** A module that exports what a file does. It leaves esbuild to find the file, since only then does a tsconfig apply. */
export async function standInFor(file: string, isRequired = false): Promise<OnLoadResult> {
  // Without its folder, since esbuild takes a `*` anywhere in a name for a pattern.
  const name = JSON.stringify(`./${basename(file)}`);
  const resolveDir = dirname(file);
  if (isRequired) return { contents: `module.exports = require(${name});`, resolveDir };
  const shape = await shapeOf(file);
  const ownDefault = shape?.hasDefault === false ? '' : `export { default } from ${name};`;
  return { contents: `export * from ${name}; ${ownDefault}`, resolveDir, watchFiles: [file] };
}
