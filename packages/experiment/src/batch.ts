import type { Metrics, Simulation } from '@sims/core';
import type { ModuleRef } from './module-ref';
import type { Point } from './plan';

/** Called in a thread with each finished run: to draw it, say. `data` is what the sweep was given for it. */
export type AfterRun = (
  run: Simulation,
  context: { readonly replicate: number; readonly data: unknown },
) => void;

/** Some replicates of one point. A task costs as much as a small run, so threads are sent batches. */
export interface Batch {
  readonly model: ModuleRef;
  readonly afterRun: (ModuleRef & { readonly data?: unknown }) | undefined;
  readonly point: Point;
  /** Both inclusive, counted from 1. */
  readonly first: number;
  readonly last: number;
}

export interface RunResult {
  readonly replicate: number;
  readonly seed: string;
  readonly metrics: Metrics;
}
