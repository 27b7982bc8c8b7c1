// sweep.json: a plan's record.
import { SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import { join } from 'node:path';
import type { CheckedPlan } from '../plan/plan';
import type { ModelHost } from '../run/model-host';
import { parseStored, readFolderFile, writeJson } from './json-file';
import { migrateSweep, type StoredSweep } from './migrate';
import { writeModelFile } from './model-file';
import { FOLDER_FILES } from './new-folder';
import { recordSchema } from './record-schema';

const FORMAT = 3;

export function writeSweepFile(folder: string, plan: CheckedPlan): void {
  writeJson(join(folder, FOLDER_FILES.sweep), { formatVersion: FORMAT, ...plan.record });
  writeModelFile(folder, plan);
}

/** Only a folder of an earlier format needs its model, which `describe` then finds. */
export async function readSweepFile(folder: string, describe: ModelHost['describe']): Promise<StoredSweep> {
  const { path, json } = readFolderFile(folder, 'sweep', FORMAT);
  const record = parseStored(recordSchema, json, path);
  if (json.formatVersion < FORMAT) return migrateSweep(folder, json, record, describe);

  // What is not understood would be dropped, and the sweep be taken for another.
  const unknown = Object.keys(json).find((key) => key !== 'formatVersion' && !(key in recordSchema.entries));
  if (unknown !== undefined)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `${path} has ${quote(unknown)}, which this version of Sims does not know.`,
    );
  return { record };
}
