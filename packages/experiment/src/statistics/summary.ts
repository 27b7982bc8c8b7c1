import type { Point } from '../plan/plan';
import type { Value } from '../plan/values';
import type { Run } from './columns';
import type { Estimate } from './tally';
import type { TraceSummary } from './traces';

/** A point, with the estimates from its runs. */
export interface PointSummary extends Point, TraceSummary {
  /** Those that the estimates rest on. */
  readonly runs: number;
  /** Runs that failed. */
  readonly errors: number;
  /** With `maxSteps`: how many of `runs` it cut off. Unknown if release 1.1 or earlier recorded some. */
  readonly cutOff?: number;
  /** If `replicates` ended the point before `precision` did: its interval is too wide, or rests on too few runs. */
  readonly imprecise?: 'wide' | 'early';
  /** By metric. */
  readonly estimates: Readonly<Record<string, Estimate>>;
  /** From the first point, run by run, where points share their seeds. */
  readonly differences?: Readonly<Record<string, Estimate>>;
}

/** The estimates of a whole sweep. */
export interface Summary {
  /** All the columns of metrics. */
  readonly metrics: readonly string[];
  /** Those that are numeric or boolean. */
  readonly measured: readonly string[];
  /** Measured metrics that were text in some runs, which their estimates leave out. */
  readonly partlyText: readonly string[];
  readonly points: readonly PointSummary[];
  /** For each count, the values that any run has had, in order. */
  readonly countedValues: Readonly<Record<string, readonly Value[]>>;
  /** The names of the CSV files that such a sweep has. */
  readonly files: readonly string[];
  readonly errors: number;
  readonly firstError: Run | undefined;
  /** Every run in plan order. Those of a folder are read from it each time. */
  readonly runs: Iterable<Run>;
}
