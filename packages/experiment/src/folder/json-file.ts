import { SimsError } from '@sims/core';
import { messageOf } from '@sims/core/internal';
import { writeWholeFile } from '@sims/files';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { FOLDER_FILES, type FolderKind } from './new-folder';

export function writeJson(path: string, json: object): void {
  writeWholeFile(path, `${JSON.stringify(json, null, 2)}\n`);
}

export function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, ''));
  } catch (error) {
    throw damagedFile(path, messageOf(error));
  }
}

/** `json` as the schema reads it. Throws `INVALID_FOLDER`. */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  path: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw damagedFile(path, `${v.getDotPath(result.issues[0]) ?? 'it'} is missing or wrong.`);
}

/** The file that says what a folder holds. Throws unless it is there, and of a format up to `newest`. */
export function readFolderFile(
  folder: string,
  kind: FolderKind,
  newest: number,
): { path: string; json: { formatVersion: number } } {
  const name = FOLDER_FILES[kind];
  const path = join(folder, name);
  if (!existsSync(path))
    throw new SimsError('INVALID_FOLDER', `${folder} is not the folder of a ${kind}: it has no ${name}.`);
  const json = parseStored(v.looseObject({ formatVersion: v.number() }), readJson(path), path);
  if (json.formatVersion > newest)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `${folder} has format ${json.formatVersion}, and this version of Sims reads up to ${newest}. Update Sims to open it.`,
    );
  return { path, json };
}

function damagedFile(path: string, reason: string): SimsError {
  return new SimsError('INVALID_FOLDER', `${path} is damaged: ${reason}`);
}
