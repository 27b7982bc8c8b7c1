import { SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import type { Library } from '../plan/library';
import { runSeed } from '../plan/run-seed';
import type { Lane } from '../threads/lane';
import type { Pool } from '../threads/pool';
import { AFTER_RUN, OUTSIDE_RUNS, type AfterRunRef, type Code, type Task } from '../threads/protocol';
import { Death, type Patience } from '../threads/thread';
import {
  received,
  sizeOf,
  splitSlices,
  type Batch,
  type BatchResult,
  type Outcome,
  type Runner,
} from './batch';

/** A run without a timeout that takes this long is pointed out. */
const LONG_RUN_SECONDS = 30;

/**
 * Runs batches on threads. When a thread dies, the run that it was in may be innocent: the thread may have
 * been killed from outside, or by what an earlier run left behind. So that run is tried alone on new threads,
 * and becomes an error only if it kills those too.
 */
export class ThreadRunner implements Runner {
  readonly batchMilliseconds = 50;
  readonly capacity: number;
  private hasMetLongRun = false;

  constructor(
    private readonly library: Library,
    private readonly pool: Pool,
    private readonly afterRun?: AfterRunRef,
  ) {
    // One batch waits for each that runs, so no thread idles while its result is written.
    this.capacity = 2 * pool.size;
  }

  /** Throws if this program does not have the code that the batch names. */
  async run(batch: Batch, signal?: AbortSignal): Promise<BatchResult> {
    const { code, facts } = await this.library.findModel(batch.model);
    const slices = await Promise.all(
      batch.slices.map(async (slice) => ({
        ...slice,
        policy: slice.policy && (await this.library.findPolicy(slice.policy, facts)),
      })),
    );
    const afterRun = this.afterRun && {
      ...this.afterRun,
      role: 'afterRun' as const,
      name: this.afterRun.url,
    };
    return this.pool.use((lane) => this.carryOut({ ...batch, model: code, slices, afterRun }, lane), signal);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async carryOut(task: Task, lane: Lane): Promise<BatchResult> {
    const { ending, wasNew } = await this.attempt(task, lane);
    if (!(ending instanceof Death)) return ending;

    const size = sizeOf(task.slices);
    // Without a clue, halving the batch leads to the run.
    const suspect = ending.place >= 0 && ending.place < size ? ending.place : size >> 1;
    const [before, rest] = splitSlices(task.slices, suspect);
    // The outcomes before it died with the thread.
    const { outcomes } =
      suspect > 0 ? await this.carryOut({ ...task, slices: before }, lane) : { outcomes: [] };
    const alone = { ...task, slices: splitSlices(rest, 1)[0] };
    const last =
      outcomes.length < suspect ? [] : [await this.judge(alone, lane, ending, wasNew && size === 1)];
    return { outcomes: [...outcomes, ...last], milliseconds: task.milliseconds };
  }

  /** The outcome of one run that is suspected of a `death`. `wasAlone` if it had that thread to itself. */
  private async judge(task: Task, lane: Lane, death: Death, wasAlone: boolean): Promise<Outcome> {
    for (let strikes = wasAlone ? 1 : 0; ; strikes++) {
      if (death.kind === 'slow' && death.place >= 0) return death.message;
      // Nothing outside fills a thread's memory or holds it up.
      if (strikes >= (death.kind === 'other' ? 2 : 1)) break;
      await lane.clear();
      const { ending } = await this.attempt(task, lane);
      if (ending instanceof Death) death = ending;
      else {
        this.pool.warn(`A thread died, and its runs were done again: ${death.message}.`);
        return ending.outcomes[0]!;
      }
    }
    if (death.place === AFTER_RUN)
      throw new SimsError('RUN_FAILED', `A thread died after a run: ${death.message}.`);
    return `It killed its thread: ${death.message}`;
  }

  private async attempt(task: Task, lane: Lane): Promise<{ ending: BatchResult | Death; wasNew: boolean }> {
    const codes = [task.model, task.afterRun, ...task.slices.map(({ policy }) => policy)];
    const thread = await lane.threadWith(
      codes.filter((code): code is Code => code !== undefined && 'url' in code),
    );
    const wasNew = !thread.hasRun;
    thread.hasRun = true;
    const ending = await thread
      .ask('run', task, this.patienceWith(task, lane))
      .then(received, (error: unknown) => {
        lane.checkWanted();
        if (error instanceof Death) return error;
        throw error;
      });
    return { ending, wasNew };
  }

  private patienceWith({ timeout, slices }: Task, lane: Lane): Patience {
    return (place, seconds) => {
      if (place < 0) return place === OUTSIDE_RUNS ? lane.briefly(place, seconds) : undefined;
      if (timeout !== undefined) return seconds >= timeout ? `It took longer than ${timeout} s.` : undefined;
      if (seconds > LONG_RUN_SECONDS && !this.hasMetLongRun) {
        const { key, replicates } = splitSlices(slices, place)[1][0]!;
        const run = `The run with seed ${quote(runSeed(key, replicates[0]!))}`;
        this.pool.warn(
          `${run} has taken ${LONG_RUN_SECONDS} s. If runs can hang, give the sweep a --timeout.`,
        );
        this.hasMetLongRun = true;
      }
      return undefined;
    };
  }
}
