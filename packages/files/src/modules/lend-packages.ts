// A module that has none of our packages beside it may import the program's own: a checkout, an install from
// git or a global one puts them where it cannot look. It is all or none, so that it never stands on two cores.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Names the program whose packages are lent. It is in the environment so that worker processes know it too. */
export function lendPackagesOf(programUrl: string): void {
  process.env.SIMS_PROGRAM = fileURLToPath(programUrl);
}

/** The file from which to look for the package `name`, if it is one that the importer has to borrow. */
export function lenderOf(name: string, importer: string): string | undefined {
  const [wanted] = /^@sims\/[^/]+/.exec(name) ?? [];
  if (wanted === undefined || isInstalled('@sims', dirname(importer))) return undefined;
  const lender = process.env.SIMS_PROGRAM ?? fileURLToPath(import.meta.url);
  return isInstalled(wanted, dirname(lender)) ? lender : undefined;
}

function isInstalled(name: string, folder: string): boolean {
  if (existsSync(join(folder, 'node_modules', name))) return true;
  const parent = dirname(folder);
  return parent !== folder && isInstalled(name, parent);
}
