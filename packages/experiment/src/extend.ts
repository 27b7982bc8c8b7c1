import { SimsError } from '@sims/core';
import { formatNumber, quote, suggestName } from '@sims/core/internal';
import { variedAs } from '@sims/files';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { createFolder, readRecord, requireEmpty } from './folder/record-file';
import { requireFinished } from './folder/recover';
import { checkNew } from './plan/check-new';
import { checkRecord } from './plan/check-plan';
import type { Library } from './plan/library';
import type { CheckedPlan, Plan, PlanRecord } from './plan/plan';
import { variedPresets } from './plan/presets';
import { namePolicies } from './plan/settle-plan';
import { identityOf, invalidPlan, labelOf } from './plan/values';
import { carryOut, requireStored, type Sweep, type SweepOptions } from './sweep';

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
  requireEmpty(folder);
  const path = relative(from, folder);
  if (path.split(sep)[0] !== '..' && !isAbsolute(path))
    throw new SimsError('INVALID_FOLDER', `${folder} lies inside ${from}, which is to stay as it is.`);
  return carryOut(folder, options, async (library) => {
    const { record, upgradeLines } = await readRecord(from, library.describe);
    requireStored(record, 'be extended');
    if (record.shard)
      throw new SimsError('INVALID_FOLDER', `${from} is a shard. Merge the shards, and extend that.`);
    const earlier = await checkRecord(record, library);
    await requireFinished({ ...earlier, upgradeLines }, from, options.signal);
    const plan = await checkNew(
      { ...(await enlarge(earlier, extension, library)), extends: resolve(from) },
      library,
    );
    return { plan, enter: () => createFolder(folder, plan) };
  });
}

async function enlarge({ record }: CheckedPlan, extension: Extension, library: Library): Promise<PlanRecord> {
  const { facts } = await library.findModel(record.model);
  const { replicates = record.replicates } = extension;
  if (replicates < record.replicates)
    throw invalidPlan(
      `The sweep has ${formatNumber(record.replicates)} replicates already. Give the new number in all.`,
    );

  const vary = new Map(record.vary);
  for (const [given, values] of Object.entries(extension.vary ?? {})) {
    const name = variedAs(given, [...vary.keys()], facts?.params);
    if (name === undefined)
      throw invalidPlan(`The sweep does not vary ${quote(given)}. ${suggestName(given, [...vary.keys()])}`);
    const labels = new Set(values.map(identityOf));
    const lost = vary
      .get(name)!
      .map(identityOf)
      .find((label) => !labels.has(label));
    if (lost !== undefined)
      throw invalidPlan(`The new values of ${name} lack ${quote(lost)}. Give the whole new list.`);
    vary.set(name, values);
  }

  const newPolicies = vary
    .get('policy')
    ?.filter((name) => !Object.hasOwn(record.policies, String(labelOf(name))));
  const presets = { ...extension.presets, ...record.presets };
  return {
    ...record,
    flatNames: undefined,
    replicateBounds: undefined,
    vary: [...vary],
    presets: record.presets && variedPresets({ vary: Object.fromEntries(vary), presets }, facts),
    policies: { ...record.policies, ...(await namePolicies(newPolicies ?? [], facts, library)) },
    replicates,
  };
}
