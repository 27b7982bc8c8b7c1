import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import { Breaks } from '../engine/breaks';
import type { CheckedPlan, Point } from '../plan/plan';
import type { Value } from '../plan/values';
import { csvField, csvLine } from './csv';
import { csvTables } from './csv-tables';
import { PointTallies } from './point-tallies';
import { RunReader, type Run } from './read-runs';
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

/** Reads a finished journal once, for its statistics and, with `writesTables`, its CSV files. Nothing if `signal` aborts. */
export async function summarize(
  folder: string,
  plan: CheckedPlan,
  writesTables: boolean,
  signal?: AbortSignal,
): Promise<Summary | undefined> {
  const reader = new RunReader(folder, plan);
  const { metrics } = reader;
  const names = plan.record.vary.map(([name]) => name);
  const sharesSeeds = plan.points.length > 1 && (plan.record.paired || names.join() === 'policy');
  const runsFile = writesTables ? new PendingFile(join(folder, 'runs.csv')) : undefined;
  const runs = reader[Symbol.iterator]();
  const points: PointSummary[] = [];
  const [withText, outlying] = [new Set<string>(), new Set<string>()];
  const [breaks, traces] = [new Breaks(), new Traces(plan.record, metrics)];
  let errors = 0;
  let firstError: Run | undefined;

  try {
    runsFile?.write(csvLine([...names, 'replicate', 'seed', ...metrics, 'error']));
    let next = runs.next();
    for (const [index, point] of plan.points.entries()) {
      const start = point.values.map((value) => `${csvField(value)},`).join('');
      const tallies = new PointTallies(
        metrics,
        plan.record,
        sharesSeeds && index > 0 ? reader[Symbol.iterator]() : undefined,
      );
      for (; !next.done && next.value.point === index; next = runs.next()) {
        const run = next.value;
        let line = `${start}${run.replicate},${run.seed},`;
        for (let column = 0; column < metrics.length; column++) line += `${csvField(run.values[column])},`;
        runsFile?.write(`${line}${csvField(run.error)}\n`);
        tallies.add(run);
        traces.add(run);
        if (run.error !== undefined && errors++ === 0) firstError = run;
        if (breaks.isDue) await breaks.take();
        if (signal?.aborted) return undefined;
      }
      points.push({ ...point, ...tallies.finish(), ...(await traces.finishPoint(breaks)) });
      for (const name of tallies.withText) withText.add(name);
      for (const name of tallies.outlying) outlying.add(name);
    }
    runsFile?.commit();
  } finally {
    runs.return();
    runsFile?.discard();
  }

  const measured = metrics.filter((name) => points.some(({ estimates }) => estimates[name]!.n > 0));
  const summary = {
    metrics,
    measured,
    unlisted: [...reader.unlisted],
    partlyText: measured.filter((name) => withText.has(name)),
    outlying: measured.filter((name) => outlying.has(name)),
    points,
    countedValues: traces.countedValues,
    errors,
    firstError,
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
