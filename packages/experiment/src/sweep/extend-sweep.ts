import { SimsError } from '@sims/core';
import { formatNumber, quote, suggestName } from '@sims/core/internal';
import { variedAs } from '@sims/files';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { Journal } from '../folder/journal';
import { createFolder, requireEmpty } from '../folder/new-folder';
import { requireFinished } from '../folder/scan-journal';
import { readSweepFile, writeSweepFile } from '../folder/sweep-file';
import { invalidPlan } from '../plan/errors';
import { checkOptions } from '../plan/option-values';
import type { Plan, PlanRecord } from '../plan/plan';
import { identityOf, labelOf } from '../plan/values';
import { checkNewPlan } from '../prepare/check-new-plan';
import { checkPlan } from '../prepare/check-plan';
import { findPolicies, variedPolicies } from '../prepare/policies';
import { variedPresets } from '../prepare/presets';
import { requireStored } from '../prepare/resolve-plan';
import type { ModelHost } from '../run/model-host';
import { executeSweep, type SweepOptions } from './execute-sweep';
import type { Sweep } from './sweep';

/** What grows. Each list of `vary` is a varied name's whole new list, and `presets` are for its new names. */
export type Extension = Pick<Plan, 'replicates' | 'vary' | 'presets'>;

/**
 * Makes a larger sweep in `folder` from the finished one in `from`, which stays as it is. Only new runs are done,
 * and the CSV files are those of the larger sweep run afresh.
 */
export async function extendSweep(
  from: string,
  extension: Extension,
  folder: string,
  options: SweepOptions = {},
): Promise<Sweep | undefined> {
  checkOptions({ replicates: extension.replicates });
  requireEmpty(folder);
  const path = relative(from, folder);
  if (path.split(sep)[0] !== '..' && !isAbsolute(path))
    throw new SimsError('INVALID_FOLDER', `${folder} lies inside ${from}, which is to stay as it is.`);

  return executeSweep(options, async (host) => {
    const { record, lineFilter } = await readSweepFile(from, host.describe);
    requireStored(record, 'be extended');
    if (record.shard)
      throw new SimsError('INVALID_FOLDER', `${from} is a shard. Merge the shards, and extend that.`);
    await requireFinished(new Journal(from, await checkPlan(record, host), lineFilter), options.signal);

    const larger = await enlarge(record, extension, host);
    const plan = await checkNewPlan({ ...larger, extends: resolve(from) }, host);
    return {
      journal: new Journal(folder, plan),
      takeFolder: () => createFolder(folder, () => writeSweepFile(folder, plan)),
    };
  });
}

async function enlarge(record: PlanRecord, extension: Extension, host: ModelHost): Promise<PlanRecord> {
  const { replicates = record.replicates } = extension;
  if (replicates < record.replicates)
    throw invalidPlan(
      `The sweep has ${formatNumber(record.replicates)} replicates already. Give the new number in all.`,
    );

  const info = await host.describe(record.model);
  const vary = new Map(record.vary);
  for (const [given, values] of Object.entries(extension.vary ?? {})) {
    const names = [...vary.keys()];
    const name = variedAs(given, names, info.schema);
    if (name === undefined)
      throw invalidPlan(`The sweep does not vary ${quote(given)}. ${suggestName(given, names)}`);
    const kept = new Set(values.map(identityOf));
    const before = vary.get(name)!.map(identityOf);
    const lost = before.find((value) => !kept.has(value));
    if (lost !== undefined)
      throw invalidPlan(`The new values of ${name} lack ${quote(lost)}. Give the whole new list.`);
    vary.set(name, values);
  }

  const policies = variedPolicies([...vary]);
  const newPolicies = policies.filter((name) => !Object.hasOwn(record.policies, String(labelOf(name))));
  const presets = { ...extension.presets, ...record.presets };
  return {
    ...record,
    vary: [...vary],
    presets: record.presets && variedPresets({ vary: Object.fromEntries(vary), presets }, info, host),
    policies: { ...record.policies, ...findPolicies(newPolicies, info, host) },
    replicates,
    // A sweep that is run afresh has neither.
    flatNames: undefined,
    replicateBounds: undefined,
  };
}
