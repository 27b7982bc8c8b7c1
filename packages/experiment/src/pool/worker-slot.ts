import { SimsError } from '@sims/core';
import { listOf } from '@sims/core/internal';
import type { ModelInfo } from '../run/model-info';
import { idOfCode, type Code } from '../worker/protocol';
import { requireUnchanged } from './module-source';
import { WorkerDied, WorkerProcess, type TimeLimit } from './worker-process';

/** A worker that dies outside a run may have been killed from outside. */
export const MOST_TRIES = 3;
const SLOW_LOAD_SECONDS = 5;

export interface SlotSettings {
  readonly mostBytes: number;
  /** In seconds. It bounds all that a model does outside a run. */
  readonly loadTimeout: number;
  readonly warn: (message: string) => void;
}

/** One of a pool's places. Whoever holds it gets a new worker process whenever the last has died. */
export class WorkerSlot {
  /** Each calls off the work of whoever holds the slot. */
  signals: readonly (AbortSignal | undefined)[] = [];
  private worker: WorkerProcess | undefined;

  constructor(private readonly settings: SlotSettings) {}

  /** The limit for all but runs. */
  readonly loadLimit: TimeLimit = (_, seconds) => {
    const { loadTimeout } = this.settings;
    if (seconds <= loadTimeout) return undefined;
    return `it was still busy after ${loadTimeout} s. If it needs longer, raise --load-timeout`;
  };

  throwIfAborted(): void {
    for (const signal of this.signals) signal?.throwIfAborted();
  }

  /** A living worker that has loaded all of this code. Throws `INVALID_MODEL` if none can. */
  async workerWith(codes: readonly Code[]): Promise<WorkerProcess> {
    // Each pass loads one, unless something keeps killing the worker.
    for (let pass = 0; pass <= MOST_TRIES * codes.length; pass++) {
      const worker = this.livingWorker;
      const missing = codes.find((code) => !worker?.loaded.has(idOfCode(code)));
      if (!missing) return worker!;
      await this.load(missing);
    }
    const names = listOf(codes.map(({ name }) => name));
    throw new SimsError('INVALID_MODEL', `Cannot load ${names}: the worker process dies each time.`);
  }

  async load(code: Code): Promise<ModelInfo | undefined> {
    const timeLimit: TimeLimit = (activity, seconds) => {
      if (seconds > SLOW_LOAD_SECONDS) this.settings.warn(`${code.name} is slow to load.`);
      return this.loadLimit(activity, seconds);
    };
    for (let tries = 1; ; tries++) {
      this.throwIfAborted();
      if (code.source) requireUnchanged(code.source);
      const worker = this.livingWorker ?? this.start();
      try {
        const info = await worker.request('load', code, timeLimit);
        worker.loaded.add(idOfCode(code));
        return info;
      } catch (error) {
        this.throwIfAborted();
        if (!(error instanceof WorkerDied)) throw error;
        // An earlier run may have left something behind that killed it.
        if (worker.hasRun) continue;
        if (error.kind !== 'other' || tries >= MOST_TRIES)
          throw new SimsError('INVALID_MODEL', `Cannot load ${code.name}: ${error.message}.`);
      }
    }
  }

  async killWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.kill();
  }

  private get livingWorker(): WorkerProcess | undefined {
    return this.worker?.isAlive ? this.worker : undefined;
  }

  private start(): WorkerProcess {
    const worker = new WorkerProcess(this.settings.mostBytes, ({ message }) => {
      if (worker === this.worker) this.settings.warn(`A worker process died between runs: ${message}.`);
    });
    this.worker = worker;
    return worker;
  }
}
