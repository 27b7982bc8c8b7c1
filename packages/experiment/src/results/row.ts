import { cellsOf, traceOf, type Outcome, type Trace } from '../engine/batch';
import type { Value } from '../plan/values';

/** The outcomes of some runs of one point: a line of the journal. */
export type Entry = readonly [point: number, replicates: readonly number[], outcomes: readonly Outcome[]];

/** One run of a sweep. */
export interface Run {
  /** An index into the plan's points. */
  readonly point: number;
  readonly replicate: number;
  readonly seed: string;
  /** In the order of the sweep's metrics. Empty after an error. */
  readonly values: readonly (Value | undefined)[];
  /** In a sweep with series or counts. */
  readonly trace?: Trace;
  readonly error?: string;
}

/** How a run went. Its seed is dear to work out, and seldom needed. */
export type Result = Omit<Run, 'point' | 'seed'>;

/** Without `values`, the outcome must be of a model that declares its metrics. */
export function resultOf(replicate: number, outcome: Outcome, values?: Result['values']): Result {
  if (typeof outcome === 'string') return { replicate, values: [], error: outcome };
  const trace = traceOf(outcome);
  values ??= cellsOf(outcome) as readonly Value[];
  return trace ? { replicate, values, trace } : { replicate, values };
}

/** One metric of a successful run. `declared` is the model's list of metrics, if it has one. */
export function metricOf(
  outcome: Outcome,
  name: string,
  declared: readonly string[] | undefined,
): Value | undefined {
  const cells = cellsOf(outcome);
  if (!cells) return undefined;
  if (declared) return (cells as readonly Value[])[declared.indexOf(name)];
  return Object.hasOwn(cells, name) ? (cells as Record<string, Value>)[name] : undefined;
}
