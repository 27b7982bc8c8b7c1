import type { Runner } from './engine/batch';
import { ThreadRunner } from './engine/thread-runner';
import type { AfterRunRef } from './engine/thread-task';
import type { Catalog, Library } from './plan/library';

export interface Progress {
  /** Runs recorded, those before a resume too. */
  readonly runs: number;
  /** Unknown while precision decides. */
  readonly total: number | undefined;
  /** From 0 to 1. */
  readonly fraction: number;
}

/** How a plan is run. None of it changes the results. */
export interface RunOptions {
  /** The models that a plan may name. */
  readonly catalog?: Catalog;
  /** Threads. Default: one for each core. */
  readonly workers?: number;
  /** Stops early, without an error. What was done is kept. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export function openRunner(
  library: Library,
  { workers }: RunOptions,
  afterRun?: AfterRunRef,
): Promise<Runner> {
  return Promise.resolve(new ThreadRunner(library, workers, afterRun));
}
