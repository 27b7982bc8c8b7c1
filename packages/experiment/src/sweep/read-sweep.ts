import { Journal } from '../folder/journal';
import { installedStockModels } from '../folder/migrate';
import { planWithoutModel } from '../folder/model-file';
import { requireFinished } from '../folder/scan-journal';
import { readSweepFile } from '../folder/sweep-file';
import type { CheckedPlan } from '../plan/plan';
import { withHost, type HostOptions } from '../pool/pool-host';
import { checkPlan } from '../prepare/check-plan';
import { requireStored } from '../prepare/resolve-plan';
import type { ModelHost } from '../run/model-host';
import type { Entry } from '../run/outcome';
import { summarize } from '../statistics/summarize';
import { sweepOf, type Sweep } from './sweep';

/**
 * The finished sweep in a folder. It runs nothing and writes nothing, and its model may have changed or gone
 * since. If `signal` aborts, it throws the signal's reason.
 */
export async function readSweep(folder: string, options: HostOptions = {}): Promise<Sweep> {
  const { signal } = options;
  const journal = await readJournal(folder, options);
  await requireFinished(journal, signal);
  const reread = (): Iterable<Entry> => journal.entries();
  return sweepOf(journal, await summarize(journal.plan, reread(), { reread, signal }));
}

/** The plan of the sweep in a folder, finished or not. */
export async function readSweepPlan(folder: string, options: HostOptions = {}): Promise<CheckedPlan> {
  const journal = await readJournal(folder, options);
  return journal.plan;
}

function readJournal(folder: string, options: HostOptions): Promise<Journal> {
  const { catalog = installedStockModels() } = options;
  return withHost({ ...options, catalog }, (host) => openJournal(folder, host));
}

/** A folder's journal, to read and not to add to. */
export async function openJournal(folder: string, host: ModelHost): Promise<Journal> {
  const { record, lineFilter } = await readSweepFile(folder, host.describe);
  requireStored(record, 'be read again');
  // No policy has a part in what is read.
  const plan = planWithoutModel(folder, record) ?? (await checkPlan({ ...record, policies: {} }, host));
  return new Journal(folder, { ...plan, record }, lineFilter);
}
