import { SimsError, type ErrorCode } from '@sims/core';
import { messageOf } from '@sims/core/internal';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { reasonOf } from '../system-error';
import { isTypeScript } from './compile';
import { installHooks } from './install-hooks';
import { placeOfDefaultExport, placeOfFault, placeOfThrow } from './place-of-fault';

/** A user's module, and what it is for. */
export interface WantedModule {
  readonly url: string;
  /** What errors call it. */
  readonly name: string;
  readonly role: keyof typeof ROLES;
  /** Default `default`. */
  readonly exportName?: string | undefined;
  /** It comes with the program. In JavaScript it then needs no hooks, which take time to start. */
  readonly isInstalled?: boolean;
}

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isModel = (value: unknown): boolean =>
  isFunction((value as { create?: unknown } | null | undefined)?.create);

const ROLES = {
  model: { suits: isModel, wanted: 'by default a model, from defineModel or a factory of mods' },
  'model or function': {
    suits: (value: unknown) => isModel(value) || isFunction(value),
    wanted: 'by default a model, or a function (params, rng) => metrics',
  },
  policy: { suits: isFunction, wanted: 'a policy by default: function* (game, rng) { yield … }' },
  function: { suits: isFunction, wanted: 'by default a function' },
};

const usersFiles = new Set<string>();

/** Where an error arose in the modules of a user's that have been imported, as ` (model.ts, line 3)`, or nothing. */
export function placeInUsersCode(error: unknown): string {
  return placeOfThrow(error, Array.from(usersFiles).filter(existsSync));
}

/** The export of a module in JavaScript or TypeScript. What is wrong with it is told with its file and line. */
export async function importModule({
  url,
  name,
  role,
  exportName = 'default',
  isInstalled = false,
}: WantedModule): Promise<unknown> {
  const code: ErrorCode = role === 'policy' ? 'INVALID_FILE' : 'INVALID_MODEL';
  const file = url.startsWith('file:') ? fileAt(url, name) : undefined;
  if (!isInstalled || isTypeScript(url)) installHooks();
  let module: Record<string, unknown>;
  try {
    module = (await import(url)) as Record<string, unknown>;
  } catch (cause) {
    const place = file === undefined ? '' : placeOfFault(cause, file);
    throw new SimsError(code, `Cannot load ${name}: ${messageOf(cause)}${place}`, { cause });
  }
  if (file !== undefined && !isInstalled) usersFiles.add(file);
  if (ROLES[role].suits(module[exportName])) return module[exportName];
  const place = file === undefined ? '' : placeOfDefaultExport(file);
  throw new SimsError(code, `${name} must export ${ROLES[role].wanted}${place}.`);
}

function fileAt(url: string, name: string): string {
  try {
    // Reading it is what finds that it is a folder, or not ours to read.
    readFileSync(new URL(url));
    return realpathSync(new URL(url));
  } catch (cause) {
    throw new SimsError('INVALID_FILE', `Cannot read ${name}: ${reasonOf(cause)}.`, { cause });
  }
}
