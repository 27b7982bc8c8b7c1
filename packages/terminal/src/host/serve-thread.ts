import { Worker, workerData, type WorkerOptions } from 'node:worker_threads';
import type { Streams } from '../io';
import type { StockModels } from './stock-models';
import type { Unattended } from './unattended';

/** Work with a user's code in it, which may never return. */
type Job =
  | { readonly run: Unattended; readonly streams: Streams }
  | { readonly inspect: readonly string[]; readonly mustStart: boolean };

/** The program has a `run-thread.js` beside its main file, which calls `serveThread`. */
export function startThread(job: Job, options: WorkerOptions): Worker {
  return new Worker(new URL('./run-thread.js', import.meta.url), { ...options, workerData: job });
}

export async function serveThread(stock: StockModels): Promise<void> {
  const job = workerData as Job;
  if ('run' in job) await (await import('./serve-run')).serveRun(job.run, job.streams, stock);
  else await (await import('../web/inspect-modules')).answerInspection(job.inspect, job.mustStart);
}
