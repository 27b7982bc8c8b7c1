// Node's hooks for `import`. They never look at what `next` gives, so they serve where that is a promise too.
import type { LoadHookContext, ResolveHookContext } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compile, isTypeScript, type Compiled } from './compile';
import { findImport } from './find-import';
import { lenderOf } from './lend-packages';

type Next<Context, Result> = (name: string, context: Context) => Result;

export function resolve<Result>(
  name: string,
  context: ResolveHookContext,
  next: Next<ResolveHookContext, Result>,
): Result {
  const importer = fileOf(context.parentURL);
  const isRequire = !new Set(context.conditions).has('import');
  if (importer === undefined || isRequire) return next(name, context);
  const lender = lenderOf(name, importer);
  if (lender !== undefined) return next(name, { ...context, parentURL: pathToFileURL(lender).href });
  return next(findImport(name, importer)?.href ?? name, context);
}

export function load<Result>(
  url: string,
  context: LoadHookContext,
  next: Next<LoadHookContext, Result>,
): Result | (Compiled & { shortCircuit: true }) {
  const file = fileOf(url) ?? '';
  // TypeScript lets `with { type: 'json' }` be left out.
  if (file.endsWith('.json')) return next(url, { ...context, importAttributes: { type: 'json' } });
  if (!isTypeScript(file)) return next(url, context);
  const compiled = compile(file);
  // Left to `require`, so that it is one module however it is reached.
  if (compiled.format === 'commonjs') return next(url, { ...context, format: 'commonjs' });
  return { ...compiled, shortCircuit: true };
}

function fileOf(url: string | undefined): string | undefined {
  return url?.startsWith('file:') ? fileURLToPath(url) : undefined;
}
