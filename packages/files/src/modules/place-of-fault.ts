import { messageOf } from '@sims/core/internal';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from './compile';
import { localImports } from './local-imports';

const STACK_FRAME = /^ +at (?:.*? \()?(.*):(\d+):\d+\)?$/gm;
const COMMENT = /^\s*\/?[/*]/;

interface Place {
  readonly file: string;
  readonly line: number;
}

/** Where in the user's own files an error of loading `entry` arose, as ` (model.ts, line 3)`. */
export function placeOfFault(error: unknown, entry: string): string {
  const files = [entry, ...localImports(entry)];
  return placeText(innermostFrame(error, files) ?? syntaxFault(files) ?? missingImport(error, files));
}

/** The same for an error that was thrown later, while the modules `entries` ran. Empty if it passed through none. */
export function placeOfThrow(error: unknown, entries: Iterable<string>): string {
  const files = Array.from(entries).flatMap((entry) => [entry, ...localImports(entry)]);
  return placeText(innermostFrame(error, files));
}

export function placeOfDefaultExport(file: string): string {
  return placeText(findLine([file], (line) => /^\s*export\s+default\b/.test(line)));
}

function innermostFrame(error: unknown, files: readonly string[]): Place | undefined {
  const stack = error instanceof Error ? error.stack : undefined;
  for (const [, address, line] of stack?.matchAll(STACK_FRAME) ?? []) {
    const file = files.find((one) => one === address || pathToFileURL(one).href === address);
    if (file) return { file, line: Number(line) };
  }
  return undefined;
}

/** Node names no line for a syntax error, so the compiler is asked. */
function syntaxFault(files: readonly string[]): Place | undefined {
  for (const file of files.filter((one) => !one.endsWith('.json'))) {
    try {
      compile(file);
    } catch (error) {
      if (error instanceof SyntaxError && 'line' in error) return { file, line: Number(error.line) };
    }
  }
  return undefined;
}

/** For a file, a package or an export that is missing, Node gives only its name, in quotes. */
function missingImport(error: unknown, files: readonly string[]): Place | undefined {
  const missing = /([^'/\\]+)'[^']*$/.exec(messageOf(error))?.[1];
  if (missing === undefined) return undefined;
  return findLine(files, (line) => !COMMENT.test(line) && line.includes(missing));
}

function findLine(files: readonly string[], isWanted: (line: string) => boolean): Place | undefined {
  for (const file of files) {
    const index = readFileSync(file, 'utf8').split('\n').findIndex(isWanted);
    if (index >= 0) return { file, line: index + 1 };
  }
  return undefined;
}

function placeText(place: Place | undefined): string {
  return place ? ` (${relative('.', place.file)}, line ${place.line})` : '';
}
