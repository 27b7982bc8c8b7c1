import type { Catalog } from './plan/library';

export interface Progress {
  /** Runs recorded, those before a resume too. */
  readonly runs: number;
  /** Unknown while precision decides. */
  readonly total: number | undefined;
  /** From 0 to 1. */
  readonly fraction: number;
}

/** `server` is the address without any password. */
export type QueueNews =
  | { readonly type: 'noWorker' | 'serverLost'; readonly server: string }
  | { readonly type: 'declined'; readonly worker: string; readonly reason: string };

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
