import { importModule } from '@sims/files';
import { idOfCode, type Code } from './protocol';

const EXPECTED_EXPORTS = { model: 'model or function', policy: 'policy', afterRun: 'function' } as const;

const exported = new Map<string, unknown>();

/** Imports a module. Throws unless its export suits its role. */
export async function load(code: Code): Promise<void> {
  const { url, name, role, exportName } = code;
  const wanted = { url, name, role: EXPECTED_EXPORTS[role], exportName, isInstalled: !code.source };
  exported.set(idOfCode(code), await importModule(wanted));
}

/** The export of some code that has been through `load`. */
export function loaded(code: Code): unknown {
  return exported.get(idOfCode(code));
}
