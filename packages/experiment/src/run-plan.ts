import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Batch, RunResult } from './batch';
import type { CheckedPlan, Point } from './plan';

const BATCH_SIZE = 200;
/** Enough that a thread has work while an earlier, slower batch holds up the order. */
const BATCHES_A_THREAD = 4;

export interface RunOptions {
  /** Threads. Default: one for each core. */
  readonly workers?: number;
  /** A module whose export is an `AfterRun`. */
  readonly afterRun?: Batch['afterRun'];
  /** Ends the rows early, without an error. */
  readonly signal?: AbortSignal;
}

export interface Row extends RunResult {
  readonly point: Point;
}

/** Runs a plan on threads. Rows come in plan order, so they are the same for any number of workers. */
export async function* runPlan(plan: CheckedPlan, options: RunOptions = {}): AsyncGenerator<Row, void> {
  const { workers = availableParallelism(), afterRun, signal } = options;
  const threads = Math.min(workers, plan.runs);
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Piscina<Batch, RunResult[]>({ filename, minThreads: threads, maxThreads: threads });
  const stop = (): void => void pool.destroy();
  signal?.addEventListener('abort', stop);

  const batches = batchesOf(plan, afterRun);
  const underWay: { point: Point; results: Promise<RunResult[]> }[] = [];
  try {
    while (!signal?.aborted) {
      while (underWay.length < threads * BATCHES_A_THREAD) {
        const { done, value: batch } = batches.next();
        if (done) break;
        const results = pool.run(batch);
        // A failure is thrown when its turn comes, not when it happens.
        results.catch(() => undefined);
        underWay.push({ point: batch.point, results });
      }
      const oldest = underWay.shift();
      if (!oldest) return;
      for (const result of await oldest.results) yield { point: oldest.point, ...result };
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    await pool.destroy();
  }
}

function* batchesOf(
  { model, points, replicates }: CheckedPlan,
  afterRun: Batch['afterRun'],
): Generator<Batch, void> {
  // What follows a run, such as a picture, costs far more than sending it.
  const size = afterRun ? 1 : BATCH_SIZE;
  for (const point of points) {
    for (let first = 1; first <= replicates; first += size) {
      yield { model, afterRun, point, first, last: Math.min(replicates, first + size - 1) };
    }
  }
}
