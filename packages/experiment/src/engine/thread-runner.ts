import { messageOf, type Model } from '@sims/core';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Library } from '../plan/library';
import { splitSlices, type Batch, type BatchResult, type Runner } from './batch';
import { BETWEEN_RUNS, type AfterRunRef, type ThreadTask } from './thread-task';

/** Runs batches on threads. A run that hangs or kills its thread becomes an error, and the thread is replaced. */
export class ThreadRunner implements Runner {
  readonly batchMilliseconds = 50;
  readonly capacity: number;
  readonly threads: number;
  private readonly pool: Piscina<ThreadTask, BatchResult>;
  private closed = false;

  constructor(
    private readonly library: Library,
    workers = availableParallelism(),
    private readonly afterRun?: AfterRunRef,
  ) {
    this.threads = workers;
    // One batch waits for each that runs, so no thread idles while its result is written.
    this.capacity = 2 * workers;
    // Threads are started as work comes. The path is relative to the built index.
    this.pool = new Piscina({
      filename: new URL('./thread.cjs', import.meta.url).href,
      minThreads: 0,
      maxThreads: workers,
      idleTimeout: 60_000,
    });
    // A thread that a stray timer kills between batches costs nothing.
    this.pool.on('error', () => undefined);
  }

  async run(batch: Batch): Promise<BatchResult> {
    const task = await this.taskFor(batch);
    const watchdog = new Watchdog(task.current, batch.timeout);
    try {
      return await this.pool.run(task, batch.timeout ? { signal: watchdog.signal } : undefined);
    } catch (error) {
      const culprit = watchdog.culprit ?? Atomics.load(task.current, 0);
      if (this.closed || culprit === BETWEEN_RUNS) throw error;
      watchdog.stop();
      const failure = watchdog.signal.aborted
        ? `It took longer than ${batch.timeout!} s.`
        : `It killed its thread: ${messageOf(error)}`;
      // The outcomes before it died with the thread.
      const before =
        culprit > 0
          ? await this.run({ ...batch, slices: splitSlices(batch.slices, culprit)[0] })
          : { outcomes: [] };
      const outcomes = before.outcomes.length === culprit ? [...before.outcomes, failure] : before.outcomes;
      return { outcomes, milliseconds: batch.milliseconds };
    } finally {
      watchdog.stop();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.destroy();
  }

  /** Throws if this program does not have the code that the batch names. */
  async taskFor({ model: source, slices, maxSteps, milliseconds }: Batch): Promise<ThreadTask> {
    const { ref, model } = await this.library.findModel(source);
    const found = await Promise.all(
      slices.map(async (slice) => ({
        ...slice,
        policy: slice.policy && (await this.library.findPolicy(slice.policy, model as Model)),
      })),
    );
    const current = new Int32Array(new SharedArrayBuffer(4)).fill(BETWEEN_RUNS);
    return { model: ref, slices: found, afterRun: this.afterRun, maxSteps, milliseconds, current };
  }
}

/** Aborts when one run has been under way for too long. */
class Watchdog {
  culprit: number | undefined;
  private readonly controller = new AbortController();
  private readonly timer: NodeJS.Timeout | undefined;

  constructor(current: Int32Array, seconds: number | undefined) {
    if (seconds === undefined) return;
    const interval = Math.min(100, Math.max(1, seconds * 100));
    let watched = { index: BETWEEN_RUNS, waited: 0, at: 0 };
    this.timer = setInterval(() => {
      const [index, at] = [Atomics.load(current, 0), performance.now()];
      // A long gap means that the whole process was suspended, which is not the run's fault.
      const waited = index === watched.index ? watched.waited + Math.min(at - watched.at, 5 * interval) : 0;
      watched = { index, waited, at };
      if (index === BETWEEN_RUNS || waited < 1000 * seconds) return;
      this.culprit = index;
      this.controller.abort();
    }, interval);
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
