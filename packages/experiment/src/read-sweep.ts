import { storedPlan } from './folder/reading-file';
import { readRecord } from './folder/record-file';
import { requireFinished } from './folder/recover';
import type { RunOptions } from './options';
import { checkRecord } from './plan/check-plan';
import { Library } from './plan/library';
import type { CheckedPlan } from './plan/plan';
import { summarize } from './results/summarize';
import { requireStored, sweepOf, type Sweep } from './sweep';
import { withPool } from './threads/pool';

/**
 * The finished sweep in a folder. It runs nothing and writes nothing, and a module of yours may have changed or
 * gone since. If `signal` aborts, it throws the signal's reason.
 */
export async function readSweep(folder: string, options: RunOptions = {}): Promise<Sweep> {
  const plan = await planIn(folder, options);
  await requireFinished(plan, folder, options.signal);
  const summary = await summarize(folder, plan, false, options.signal);
  options.signal?.throwIfAborted();
  return sweepOf(folder, plan, summary!);
}

/** The plan of the sweep in a folder, finished or not, and the spec of its model. */
export async function readSweepPlan(
  folder: string,
  options: RunOptions = {},
): Promise<Pick<Sweep, 'record' | 'schema'>> {
  const { record, reading } = await planIn(folder, options);
  return { record, schema: reading.schema };
}

function planIn(folder: string, options: RunOptions): Promise<CheckedPlan> {
  return withPool(options, async (pool) => {
    const library = new Library(pool, options.catalog);
    const { record, upgradeLines } = await readRecord(folder, library.describe);
    requireStored(record, 'be read again');
    // No policy has a part in what is read.
    const plan = storedPlan(folder, record) ?? (await checkRecord({ ...record, policies: {} }, library));
    return { ...plan, record, upgradeLines };
  });
}
