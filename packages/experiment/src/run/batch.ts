import { argumentsOf } from '../plan/function-params';
import type { CheckedPlan, ModelSource, PlanRecord, PolicySource } from '../plan/plan';
import { mapPolicies, type Policies } from '../plan/policies';
import type { Named } from '../plan/values';
import type { Outcome, Work } from './outcome';

/** Some replicates of one point, with all that their runs depend on. */
export interface Slice<Policy = PolicySource> extends Work, Policies<Policy> {
  readonly key: string;
  readonly params: Named;
}

/** What all the runs of a batch share. */
export interface BatchSettings extends Pick<
  PlanRecord,
  'metrics' | 'probes' | 'maxSteps' | 'timeout' | 'ignoresReturn'
> {
  /** Whether each outcome is to tell its steps, though no series is recorded. */
  readonly isPilot?: boolean;
  /** Parameters of a function that no run has read so far. */
  readonly unread?: readonly string[] | undefined;
  /** After this long, what is done is sent back, and the rest is dealt out again. */
  readonly milliseconds: number;
}

/** Sending a message costs as much as a small run, so runs travel in batches. A batch is plain JSON. */
export interface Batch extends BatchSettings {
  readonly model: ModelSource;
  readonly slices: readonly Slice[];
}

export interface BatchResult {
  /** Of the first runs of the batch: at least one, and usually all. */
  readonly outcomes: readonly Outcome[];
  readonly milliseconds: number;
  /** Those of the batch's `unread` that its runs did not read either. */
  readonly unread?: readonly string[] | undefined;
  /** Whether a run called `Math.random`, where that can be seen. */
  readonly usedMathRandom?: boolean;
}

/** Somewhere that batches are run: a pool of worker processes, a queue, or this very program. */
export interface Runner {
  /** How many batches should be under way at once. */
  readonly capacity: number;
  /** How long a batch should take, to be worth sending. */
  readonly batchMilliseconds: number;
  /** `signal` says that the result is no longer wanted. */
  run(batch: Batch, signal?: AbortSignal): Promise<BatchResult>;
  close(): Promise<void>;
}

export function batchOf({ record, points }: CheckedPlan, work: readonly Work[], milliseconds: number): Batch {
  const slices = work.map(({ point, replicates }) => {
    const { key, params } = points[point]!;
    return {
      point,
      replicates,
      key,
      params: argumentsOf(params, record),
      ...mapPolicies(points[point]!, (name) => record.policies[name]!),
    };
  });
  const { model, metrics, probes, maxSteps, timeout, ignoresReturn } = record;
  return { model, slices, metrics, probes, maxSteps, timeout, ignoresReturn, milliseconds };
}

/** The same runs, with each policy in another form. */
export function withEachPolicy<From, To>(slice: Slice<From>, convert: (policy: From) => To): Slice<To> {
  const { point, replicates, key, params } = slice;
  return { point, replicates, key, params, ...mapPolicies(slice, convert) };
}

export function countRuns(work: readonly Work[]): number {
  return work.reduce((sum, { replicates }) => sum + replicates.length, 0);
}

/** The first `count` runs, and the rest. */
export function splitWork<Part extends Work>(
  work: readonly Part[],
  count: number,
): [first: Part[], rest: Part[]] {
  const first: Part[] = [];
  const rest: Part[] = [];
  let wanted = count;
  for (const part of work) {
    const { replicates } = part;
    const taken = Math.min(wanted, replicates.length);
    if (taken > 0) first.push({ ...part, replicates: replicates.slice(0, taken) });
    if (taken < replicates.length) rest.push({ ...part, replicates: replicates.slice(taken) });
    wanted -= taken;
  }
  return [first, rest];
}
