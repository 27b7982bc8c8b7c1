import { SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import { listPolicies } from '../plan/policies';
import { runSeed } from '../plan/seeds';
import { countRuns, splitWork, type BatchResult } from '../run/batch';
import { TIMED_OUT, type Outcome } from '../run/outcome';
import { AFTER_RUN, OUTSIDE_RUNS, type Code, type Task } from '../worker/protocol';
import type { WorkerPool } from './worker-pool';
import { WorkerDied, type TimeLimit } from './worker-process';
import type { WorkerSlot } from './worker-slot';

/** A run without a timeout that takes this long is pointed out. */
const LONG_RUN_SECONDS = 30;

interface Attempt {
  readonly result: BatchResult | WorkerDied;
  /** Whether the worker had done no run before. */
  readonly wasNew: boolean;
}

/**
 * Runs tasks in a pool. When a worker dies, the run that it was in may be innocent: the worker may have been killed
 * from outside, or by what an earlier run left behind. So that run is tried alone in new workers, and becomes an
 * error only if it kills those too.
 */
export class TaskRunner {
  private hasMetLongRun = false;

  constructor(private readonly pool: WorkerPool) {}

  run(task: Task, signal?: AbortSignal): Promise<BatchResult> {
    return this.pool.use((slot) => this.runIn(slot, task), signal);
  }

  private async runIn(slot: WorkerSlot, task: Task): Promise<BatchResult> {
    const { result, wasNew } = await this.attempt(slot, task);
    if (!(result instanceof WorkerDied)) return result;

    const runs = countRuns(task.slices);
    const diedInRun = result.activity >= 0 && result.activity < runs;
    // Without a clue, halving the batch leads to the run.
    const suspect = diedInRun ? result.activity : Math.floor(runs / 2);
    const [before, rest] = splitWork(task.slices, suspect);
    // The outcomes before it died with the worker.
    const redone = suspect > 0 ? await this.runIn(slot, { ...task, slices: before }) : undefined;
    const outcomes = [...(redone?.outcomes ?? [])];
    if (outcomes.length === suspect) {
      const [alone] = splitWork(rest, 1);
      outcomes.push(await this.retryAlone(slot, { ...task, slices: alone }, result, wasNew && runs === 1));
    }
    return { outcomes, milliseconds: task.milliseconds };
  }

  /** The outcome of one run that is suspected of killing a worker. `wasAlone` if it had that worker to itself. */
  private async retryAlone(
    slot: WorkerSlot,
    task: Task,
    firstDeath: WorkerDied,
    wasAlone: boolean,
  ): Promise<Outcome> {
    let death = firstDeath;
    for (let deathsAlone = wasAlone ? 1 : 0; ; deathsAlone++) {
      if (death.kind === 'timeout' && death.activity >= 0) return death.message;
      // Nothing outside fills a worker's memory or holds it up.
      const proof = death.kind === 'other' ? 2 : 1;
      if (deathsAlone >= proof) break;
      await slot.killWorker();
      const { result } = await this.attempt(slot, task);
      if (!(result instanceof WorkerDied)) {
        this.pool.warn(`A worker process died, and its runs were done again: ${death.message}.`);
        return result.outcomes[0]!;
      }
      death = result;
    }
    if (death.activity === AFTER_RUN)
      throw new SimsError('RUN_FAILED', `A worker process died after a run: ${death.message}.`);
    return `It killed its process: ${death.message}`;
  }

  private async attempt(slot: WorkerSlot, task: Task): Promise<Attempt> {
    const needed = [task.model, task.afterRun, ...task.slices.flatMap(listPolicies)];
    const worker = await slot.workerWith(
      needed.filter((code): code is Code => code !== undefined && 'url' in code),
    );
    const wasNew = !worker.hasRun;
    worker.hasRun = true;
    try {
      const json = await worker.request('run', task, this.timeLimitOf(task, slot));
      return { result: JSON.parse(json) as BatchResult, wasNew };
    } catch (error) {
      slot.throwIfAborted();
      if (error instanceof WorkerDied) return { result: error, wasNew };
      throw error;
    }
  }

  private timeLimitOf({ timeout, slices }: Task, slot: WorkerSlot): TimeLimit {
    return (activity, seconds) => {
      if (activity === AFTER_RUN) return undefined;
      if (activity === OUTSIDE_RUNS) return slot.loadLimit(activity, seconds);
      if (timeout !== undefined) return seconds >= timeout ? `${TIMED_OUT} ${timeout} s.` : undefined;
      if (seconds > LONG_RUN_SECONDS) this.warnOfLongRun(slices, activity);
      return undefined;
    };
  }

  private warnOfLongRun(slices: Task['slices'], index: number): void {
    if (this.hasMetLongRun) return;
    this.hasMetLongRun = true;
    const [, [slice]] = splitWork(slices, index);
    const seed = quote(runSeed(slice!.key, slice!.replicates[0]!));
    this.pool.warn(
      `The run with seed ${seed} has taken ${LONG_RUN_SECONDS} s. If runs can hang, give the sweep a --timeout.`,
    );
  }
}
