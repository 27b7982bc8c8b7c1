import type { Catalog } from './plan/catalog';

/** How far a sweep or a study has come. */
export interface Progress {
  /** Runs recorded, those before a resume too. */
  readonly runs: number;
  /** Unknown while precision decides. */
  readonly total: number | undefined;
  /** From 0 to 1. */
  readonly fraction: number;
}

/** `server` is the address with its database, and without any user or password. */
export type QueueNews =
  | { readonly type: 'noWorker' | 'serverLost'; readonly server: string }
  | { readonly type: 'declined'; readonly worker: string; readonly reason: string };

/** How a plan is run. None of it changes the results. */
export interface RunOptions {
  /** The models that a plan may name. */
  readonly catalog?: Catalog;
  /** Threads. Default: one for each core that this program may use. */
  readonly workers?: number;
  /** The seconds that a module may take to load, or to do anything else outside a run. Default 20. */
  readonly loadTimeout?: number;
  /** Stops early, without an error. What was done is kept. */
  readonly signal?: AbortSignal;
  /** Hears, as a sentence, what does not stop the work but should be known: a model that does not repeat, say. */
  readonly onWarning?: (message: string) => void;
  readonly onProgress?: (progress: Progress) => void;
}
