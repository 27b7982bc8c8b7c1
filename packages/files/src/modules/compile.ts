import type * as Esbuild from 'esbuild';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { tsconfigFor } from './tsconfig';

const COMMONJS_NAMES = /\b(require|exports|__dirname|__filename)\b/;

export interface Compiled {
  readonly format: 'module' | 'commonjs';
  readonly source: string;
}

export function isTypeScript(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}

/** One file as JavaScript, with its imports as they were written. Throws a `SyntaxError` with the file and the line. */
export function compile(file: string): Compiled {
  const source = transform(file);
  const isCommonJs = !file.endsWith('.mts') && COMMONJS_NAMES.test(source) && hasNoModuleSyntax(source);
  return { format: isCommonJs ? 'commonjs' : 'module', source };
}

/** Loaded late, since a program in plain JavaScript needs no compiler. */
function compiler(): typeof Esbuild {
  // By default esbuild keeps a process going, which nobody would wait for once its thread has ended.
  process.env.ESBUILD_WORKER_THREADS = '0';
  const esbuild = createRequire(import.meta.url)('esbuild') as typeof Esbuild;
  // If the program had loaded esbuild before, that one has a thread, which would read the setting and never answer.
  delete process.env.ESBUILD_WORKER_THREADS;
  return esbuild;
}

function transform(file: string): string {
  try {
    // A hook cannot await.
    return compiler().transformSync(readFileSync(file, 'utf8'), {
      loader: loaderFor(file),
      sourcefile: file,
      sourcemap: 'inline',
      target: `node${process.versions.node}`,
      keepNames: true,
      tsconfigRaw: tsconfigFor(file)?.config as Esbuild.TsconfigRaw | undefined,
      logLevel: 'silent',
    }).code;
  } catch (error) {
    const [fault] = (error as Partial<Esbuild.TransformFailure>).errors ?? [];
    if (!fault?.location) throw error;
    throw Object.assign(new SyntaxError(fault.text), { file, line: fault.location.line });
  }
}

function loaderFor(file: string): Esbuild.Loader {
  if (!isTypeScript(file)) return 'js';
  return file.endsWith('x') ? 'tsx' : 'ts';
}

/** Node's own test: `import`, `export` and a top-level `await` do not compile inside a function. */
function hasNoModuleSyntax(source: string): boolean {
  try {
    compileFunction(source);
    return true;
  } catch {
    return false;
  }
}
