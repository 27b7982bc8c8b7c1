import type { Model } from '@sims/core';
import type { AfterRun, Batch, RunResult } from './batch';
import { importRef } from './module-ref';
import { runSeed } from './run-seed';

export default async function runBatch(batch: Batch): Promise<RunResult[]> {
  const model = (await importRef(batch.model)) as Model;
  const afterRun = batch.afterRun && ((await importRef(batch.afterRun)) as AfterRun);
  const params = model.params.resolve(batch.point.changes);
  const results: RunResult[] = [];
  for (let replicate = batch.first; replicate <= batch.last; replicate++) {
    const run = model.create({ seed: runSeed(batch.point.key, replicate), params }).play();
    afterRun?.(run, { replicate, data: batch.afterRun?.data });
    results.push({ replicate, seed: run.seed, metrics: run.metrics() });
  }
  return results;
}
