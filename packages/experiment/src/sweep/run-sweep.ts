import { Journal } from '../folder/journal';
import { lockFolder } from '../folder/lock';
import { createFolder, requireEmpty } from '../folder/new-folder';
import { readSweepFile, writeSweepFile } from '../folder/sweep-file';
import type { Plan } from '../plan/plan';
import { checkNewPlan } from '../prepare/check-new-plan';
import { checkPlan } from '../prepare/check-plan';
import { requireStored, resolvePlan } from '../prepare/resolve-plan';
import { executeSweep, type SweepOptions } from './execute-sweep';
import type { Sweep } from './sweep';
import { UnreadNames } from './unread-names';

/**
 * Runs a plan into a new or empty folder. The whole plan is validated before anything is written.
 * It gives nothing if `signal` stopped it first; `resumeSweep` then goes on.
 */
export async function runSweep(
  given: Plan,
  folder: string,
  options: SweepOptions = {},
): Promise<Sweep | undefined> {
  requireEmpty(folder);
  return executeSweep(options, async (host) => {
    const record = await resolvePlan(given, host);
    if (record.shard) requireStored(record, 'go to other machines');
    const plan = await checkNewPlan(record, host);
    return {
      journal: new Journal(folder, plan),
      unread: await UnreadNames.of(plan, host),
      takeFolder: () => createFolder(folder, () => writeSweepFile(folder, plan)),
    };
  });
}

/** Finishes the sweep in a folder, with the versions that it began with. Only runs that are missing or damaged are done. */
export function resumeSweep(folder: string, options: SweepOptions = {}): Promise<Sweep | undefined> {
  return executeSweep(options, async (host) => {
    const { record, lineFilter } = await readSweepFile(folder, host.describe);
    requireStored(record, 'be resumed');
    const plan = await checkPlan(record, host);
    return { journal: new Journal(folder, plan, lineFilter), takeFolder: () => lockFolder(folder) };
  });
}
