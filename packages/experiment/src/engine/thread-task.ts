import type { Simulation } from '@sims/core';
import type { PolicyRef } from '../plan/library';
import type { ModuleRef } from '../plan/module-ref';
import type { Batch, Slice } from './batch';

/** Called in a thread with each finished run: to draw it, say. If it throws, the sweep stops. */
export type AfterRun = (
  run: Simulation,
  context: { readonly params: Slice['params']; readonly replicate: number; readonly data: unknown },
) => void;

/** A module whose export is an `AfterRun`, and the data that it is to get. */
export interface AfterRunRef extends ModuleRef {
  readonly data?: unknown;
}

export const BETWEEN_RUNS = -1;

/** A batch whose code has been found. */
export interface ThreadTask extends Pick<Batch, 'maxSteps' | 'milliseconds'> {
  readonly model: ModuleRef;
  readonly slices: readonly Slice<PolicyRef>[];
  readonly afterRun: AfterRunRef | undefined;
  /** Shared memory with the index of the run under way, so that a hang or a crash can be laid at its door. */
  readonly current: Int32Array;
}
