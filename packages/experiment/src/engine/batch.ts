import type { Metrics } from '@sims/core';
import type { ModelSource, PolicySource } from '../plan/plan';
import type { Value } from '../plan/values';

/** Some replicates of one point. */
export interface Slice<Policy = PolicySource> {
  readonly key: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly policy?: Policy | undefined;
  readonly replicates: readonly number[];
}

/** Sending a task costs as much as a small run, so runs travel in batches. A batch is plain JSON. */
export interface Batch {
  readonly model: ModelSource;
  readonly slices: readonly Slice[];
  /** A model's metrics, in the order wanted. Release 1 does not say. */
  readonly metrics?: readonly string[] | undefined;
  /** The folder's. Without it, a metric may not be `null`, and a function's dotted names stay flat. */
  readonly revision?: 2 | undefined;
  readonly maxSteps?: number | undefined;
  readonly timeout?: number | undefined;
  /** After this long, what is done is sent back, and the rest is dealt out again. */
  readonly milliseconds: number;
}

/** How a run went: a model's metrics in the plan's order, a plain function's by name, or an error's message. An empty cell is `''`. */
export type Outcome = readonly Value[] | Metrics | string;

export interface BatchResult {
  /** Of the first runs of the batch: at least one, and usually all. */
  readonly outcomes: readonly Outcome[];
  readonly milliseconds: number;
}

/** Somewhere that batches are run: threads, or a queue. */
export interface Runner {
  /** How many batches should be under way at once. */
  readonly capacity: number;
  /** How long a batch should take, to be worth sending. */
  readonly batchMilliseconds: number;
  /** `signal` says that the result is no longer wanted. */
  run(batch: Batch, signal?: AbortSignal): Promise<BatchResult>;
  close(): Promise<void>;
}

export function sizeOf(slices: readonly Pick<Slice, 'replicates'>[]): number {
  return slices.reduce((sum, { replicates }) => sum + replicates.length, 0);
}

/** The first `count` runs, and the rest. */
export function splitSlices<Part extends Pick<Slice, 'replicates'>>(
  slices: readonly Part[],
  count: number,
): [Part[], Part[]] {
  const [first, rest]: [Part[], Part[]] = [[], []];
  for (const slice of slices) {
    if (count > 0) first.push({ ...slice, replicates: slice.replicates.slice(0, count) });
    if (count < slice.replicates.length)
      rest.push({ ...slice, replicates: slice.replicates.slice(Math.max(0, count)) });
    count -= slice.replicates.length;
  }
  return [first, rest];
}
