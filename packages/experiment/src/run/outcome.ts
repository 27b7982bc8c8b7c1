// What a run gives. All of it is plain JSON.
import { isTable, type Value } from '../plan/values';

/** A model's metrics in the plan's order, or a function's by name. An empty cell is `''`. */
export type Cells = readonly Value[] | Readonly<Record<string, Value>>;

/** `null` is an empty cell. */
export type SeriesValue = number | boolean | null;

/** What the probes saw of a run on its way. */
export interface Trace {
  readonly steps: number;
  /** For each series, its values at step 0 and every Nth, or at all of the plan's listed steps. */
  readonly series: readonly (readonly SeriesValue[])[];
  /** For each series, its value at any step after the run's last, where that may not be its final one. */
  readonly after?: readonly SeriesValue[];
  /** For each count, how often each value came. An event that is counted whole has the value `''`. */
  readonly counts: readonly (readonly (readonly [value: Value, times: number])[])[];
}

/** What the statistics must know of a run, beside its metrics. */
export interface Marks {
  /** Whether `maxSteps` stopped it. Only a run with that limit has it, and none that release 1.1 recorded. */
  readonly cutOff?: boolean;
  /** That it drew no dice, so that every run of its point is the same. Only a point's first run tells. */
  readonly noDice?: true;
}

type Marked = Marks & { readonly cells: Cells };
type Traced = Marked & Trace;

/** How a run went, or an error's message. */
export type Outcome = Cells | Marked | Traced | string;

/** How the message of a run that outlasts its timeout begins. */
export const TIMED_OUT = 'It took longer than';

/** Some runs of one point. */
export interface Work {
  /** An index into the plan's points. */
  readonly point: number;
  readonly replicates: readonly number[];
}

/** Some runs of one point, with the outcome of each. It is a line of the journal. */
export interface Entry extends Work {
  readonly outcomes: readonly Outcome[];
}

export function marksOf(outcome: Outcome): Marked | undefined {
  // A function may have a metric named cells, but never a nested one.
  const isMarked = typeof (outcome as { cells?: unknown }).cells === 'object';
  return isMarked ? (outcome as Marked) : undefined;
}

export function traceOf(outcome: Outcome): Traced | undefined {
  const marked = marksOf(outcome);
  return marked && 'steps' in marked ? (marked as Traced) : undefined;
}

/** Nothing for an error. */
export function cellsOf(outcome: Outcome): Cells | undefined {
  return typeof outcome === 'string' ? undefined : (marksOf(outcome)?.cells ?? (outcome as Cells));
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

export function firstRunsOf({ point, replicates, outcomes }: Entry, count: number): Entry {
  return { point, replicates: replicates.slice(0, count), outcomes: outcomes.slice(0, count) };
}

export function isValue(value: unknown): value is Value {
  return Number.isFinite(value) || typeof value === 'boolean' || typeof value === 'string';
}

/** Whether something from outside is the cells of these metrics, or of a function if there are none. */
export function areCells(cells: unknown, declared: readonly string[] | undefined): boolean {
  if (Array.isArray(cells)) return cells.length === declared?.length && cells.every(isValue);
  return !declared && isTable(cells) && Object.values(cells).every(isValue);
}
