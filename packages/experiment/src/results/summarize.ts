import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import { Breaks } from '../engine/breaks';
import { readEntries } from '../folder/journal';
import type { CheckedPlan, Point } from '../plan/plan';
import type { Value } from '../plan/values';
import { csvTables } from './csv-tables';
import type { Run } from './row';
import { RunTable } from './run-table';
import type { Estimate } from './tally';
import { Traces, type TraceSummary } from './traces';

export interface PointSummary extends Point, TraceSummary {
  /** Those that the estimates rest on. */
  readonly runs: number;
  /** Runs that failed. */
  readonly errors: number;
  /** By metric. */
  readonly estimates: Readonly<Record<string, Estimate>>;
  /** From the first point, run by run, where points share their seeds. */
  readonly differences?: Readonly<Record<string, Estimate>>;
}

export interface Summary {
  /** All the columns of metrics. */
  readonly metrics: readonly string[];
  /** Those that are numeric or boolean. */
  readonly measured: readonly string[];
  /** Metrics that a plain function added after its first successful run, and that so have no column. */
  readonly unlisted: readonly string[];
  /** Measured metrics that were text in some runs, which their estimates leave out. */
  readonly partlyText: readonly string[];
  /** Metrics whose spread, at some point, comes from a few far-out runs, so that their intervals may be too narrow. */
  readonly outlying: readonly string[];
  readonly points: readonly PointSummary[];
  /** For each count, the values that any run has had, in order. */
  readonly countedValues: Readonly<Record<string, readonly Value[]>>;
  /** The names of the CSV files that such a sweep has. */
  readonly files: readonly string[];
  readonly errors: number;
  readonly firstError: Run | undefined;
}

/**
 * A finished sweep's statistics and, with `writesTables`, its CSV files. Nothing if `signal` aborts. It reads the
 * journal once, unless a table has `followed` the sweep from its start.
 */
export async function summarize(
  folder: string,
  plan: CheckedPlan,
  writesTables: boolean,
  signal?: AbortSignal,
  followed?: RunTable,
): Promise<Summary | undefined> {
  const table = followed ?? new RunTable(folder, plan, writesTables);
  const { metrics, unlisted } = table.reader;
  const [breaks, traces] = [new Breaks(), new Traces(plan.record, metrics)];
  const traced: TraceSummary[] = [];
  try {
    for (const entry of followed ? [] : readEntries(folder, plan)) {
      while (traced.length < entry[0]) traced.push(await traces.finishPoint(breaks));
      for (const result of table.add(entry)) traces.add(result);
      if (breaks.isDue) await breaks.take();
      if (signal?.aborted) return undefined;
    }
    while (traced.length < plan.points.length) traced.push(await traces.finishPoint(breaks));
    table.finish();
  } finally {
    table.discard();
  }

  const points = plan.points.map((point, index) => ({
    ...point,
    ...table.points[index]!,
    ...traced[index]!,
  }));
  const measured = metrics.filter((name) => points.some(({ estimates }) => estimates[name]!.n > 0));
  const summary = {
    metrics,
    measured,
    unlisted: [...unlisted],
    partlyText: measured.filter((name) => table.withText.has(name)),
    outlying: measured.filter((name) => table.outlying.has(name)),
    points,
    countedValues: traces.countedValues,
    errors: points.reduce((sum, { errors }) => sum + errors, 0),
    firstError: table.firstError,
  };
  const tables = csvTables(plan.record, summary);
  for (const [name, lines] of writesTables ? tables : []) await writeLines(join(folder, name), lines, signal);
  return signal?.aborted ? undefined : { ...summary, files: ['runs.csv', ...tables.keys()] };
}

async function writeLines(
  path: string,
  lines: Iterable<string>,
  signal: AbortSignal | undefined,
): Promise<void> {
  const [file, breaks] = [new PendingFile(path), new Breaks()];
  for (const line of lines) {
    if (signal?.aborted) break;
    file.write(line);
    if (breaks.isDue) await breaks.take();
  }
  if (signal?.aborted) file.discard();
  else file.commit();
}
