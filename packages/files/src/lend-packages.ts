import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * Lets a module that has none of our packages beside it import the program's own: an install from git, or a
 * global one, puts them where it cannot look. It is all or none, so that a model never stands on two cores.
 */
export function lendPackages(file: string, source: string): void {
  if (!source.includes('@sims/') || hasOurPackages(dirname(file))) return;
  const hook = `export const resolve = (name, context, next) => next(name, context).catch((error) =>
    name.startsWith('@sims/')
      ? next(name, { ...context, parentURL: ${JSON.stringify(import.meta.url)} }).catch(() => Promise.reject(error))
      : Promise.reject(error));`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

function hasOurPackages(folder: string): boolean {
  const parent = dirname(folder);
  return existsSync(join(folder, 'node_modules/@sims')) || (parent !== folder && hasOurPackages(parent));
}
