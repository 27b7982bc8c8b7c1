import type { Metrics } from '@sims/core';
import type { ModelSource, PolicySource, Probes } from '../plan/plan';
import type { Value } from '../plan/values';

/** A run stops, unfinished, after this many steps, unless its plan says otherwise. */
export const DEFAULT_MAX_STEPS = 1_000_000;

/** Some replicates of one point. */
export interface Slice<Policy = PolicySource> {
  /** Its place in the plan. A queue does not pass it on. */
  readonly point?: number;
  readonly key: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly policy?: Policy | undefined;
  readonly replicates: readonly number[];
  /** The first fields of its rows in `runs.csv`. With it, the runs come back `Printed`. */
  readonly rowStart?: string | undefined;
}

/** Sending a task costs as much as a small run, so runs travel in batches. A batch is plain JSON. */
export interface Batch {
  readonly model: ModelSource;
  readonly slices: readonly Slice[];
  /** A model's metrics, in the order wanted. */
  readonly metrics?: readonly string[] | undefined;
  readonly probes?: Probes | undefined;
  /** Whether each outcome is to tell its steps, though no series is recorded. */
  readonly isTrial?: boolean;
  readonly maxSteps?: number | undefined;
  readonly timeout?: number | undefined;
  /** After this long, what is done is sent back, and the rest is dealt out again. */
  readonly milliseconds: number;
}

/** A model's metrics in the plan's order, or a plain function's by name. An empty cell is `''`. */
export type Cells = readonly Value[] | Metrics;

/** What the probes saw of a run on its way. */
export interface Trace {
  readonly steps: number;
  /** For each series, its values at step 0 and every Nth. `null` is an empty cell. */
  readonly series: readonly (readonly (number | boolean | null)[])[];
  /** For each count, how often each value came. An event that is counted whole has the value `''`. */
  readonly counts: readonly (readonly (readonly [value: Value, times: number])[])[];
}

/** How a run went, or an error's message. */
export type Outcome = Cells | (Trace & { readonly cells: Cells }) | string;

export function traceOf(outcome: Outcome): (Trace & { readonly cells: Cells }) | undefined {
  // A function may have a metric named cells, but never a nested one.
  const isTraced = typeof (outcome as { cells?: unknown }).cells === 'object';
  return isTraced ? (outcome as Trace & { cells: Cells }) : undefined;
}

/** Nothing for an error. */
export function cellsOf(outcome: Outcome): Cells | undefined {
  return typeof outcome === 'string' ? undefined : (traceOf(outcome)?.cells ?? (outcome as Cells));
}

/** The outcomes of a slice as the folder's files hold them. Workers print, since one coordinator serves them all. */
export interface Printed {
  /** A list, for the journal. */
  readonly json: string;
  /** For `runs.csv`. */
  readonly rows: string;
}

export interface BatchResult {
  /** Of the first runs of the batch: at least one, and usually all. */
  readonly outcomes: readonly Outcome[];
  /** The same by slice, if the batch asked for that and the worker could. */
  readonly printed?: readonly Printed[];
  readonly milliseconds: number;
}

/** A result on its way, in which the outcomes stand once. */
export type SentResult = BatchResult | Required<Omit<BatchResult, 'outcomes'>>;

export function received(sent: SentResult): BatchResult {
  if ('outcomes' in sent) return sent;
  const lists = sent.printed.map(({ json }) => JSON.parse(json) as Outcome[]);
  return { ...sent, outcomes: ([] as Outcome[]).concat(...lists) };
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
