import { SimsError, type ErrorCode } from '@sims/core';
import { messageOf } from '@sims/core/internal';
import { readFileSync, realpathSync } from 'node:fs';
import { register } from 'node:module';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleModule, isTypeScript } from './bundle-module';
import { lendPackages } from './lend-packages';
import { reasonOf } from './system-error';

/** A user's module, and what it is for. */
export interface WantedModule {
  readonly url: string;
  /** What errors call it. */
  readonly name: string;
  readonly role: keyof typeof ROLES;
  /** Default `default`. */
  readonly exportName?: string | undefined;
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

/** The export of a module in JavaScript or TypeScript. What is wrong with it is told with its file and line. */
export async function importModule({
  url,
  name,
  role,
  exportName = 'default',
}: WantedModule): Promise<unknown> {
  const code: ErrorCode = role === 'policy' ? 'INVALID_FILE' : 'INVALID_MODEL';
  const file = url.startsWith('file:') ? fileAt(url, name) : undefined;
  const module = await importAt(url, file).catch(async (cause: unknown) => {
    throw new SimsError(
      code,
      `Cannot load ${name}: ${messageOf(cause)}${file ? await placeOf(cause, file) : ''}`,
      { cause },
    );
  });
  if (ROLES[role].suits(module[exportName])) return module[exportName];
  const place = placeOfLine(file ? [file] : [], (line) => /^\s*export\s+default\b/.test(line));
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

async function importAt(url: string, file: string | undefined): Promise<Record<string, unknown>> {
  if (file && isTypeScript(file)) {
    url = pathToFileURL(file).href;
    lendPackages(file, await compile(file, url));
  } else if (file) lendPackages(file, readFileSync(file, 'utf8'));
  return (await import(url)) as Record<string, unknown>;
}

/** Node is given the compiled code under the source's own address, so that it finds the packages beside that. */
async function compile(file: string, url: string): Promise<string> {
  const { code: source = '', fault } = await bundleModule(file);
  if (fault) throw new SyntaxError(fault.text);
  const answer = JSON.stringify({ format: 'module', shortCircuit: true, source });
  const hook = `export const load = (url, context, next) => url === ${JSON.stringify(url)} ? ${answer} : next(url, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
  process.setSourceMapsEnabled(true);
  return source;
}

/** Node names no line for a syntax error, so the compiler is asked. Otherwise it is the innermost of the user's own. */
async function placeOf(error: unknown, file: string): Promise<string> {
  const { files, fault } = await bundleModule(file);
  const frames = (error instanceof Error ? (error.stack ?? '') : '').matchAll(
    /^ +at (?:.*? \()?(.*):(\d+):\d+\)?$/gm,
  );
  for (const [, address, line] of frames) {
    const own = files.find((one) => one === address || pathToFileURL(one).href === address);
    if (own) return placeText(own, Number(line));
  }
  if (fault?.location) return placeText(fault.location.file, fault.location.line);
  // For a package or an export that is missing, Node gives only its name, in quotes.
  const missing = /'([^']+)'[^']*$/.exec(messageOf(error))?.[1];
  return missing === undefined
    ? ''
    : placeOfLine(files, (line) => !/^\s*\/?[/*]/.test(line) && line.includes(missing));
}

function placeOfLine(files: readonly string[], isWanted: (line: string) => boolean): string {
  for (const file of files) {
    const index = readFileSync(file, 'utf8').split('\n').findIndex(isWanted);
    if (index >= 0) return placeText(file, index + 1);
  }
  return '';
}

function placeText(file: string, line: number): string {
  return ` (${relative('.', file)}, line ${line})`;
}
