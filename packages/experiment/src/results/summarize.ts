import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import { Breaks } from '../engine/breaks';
import type { CheckedPlan, Point } from '../plan/plan';
import { csvField, csvLine } from './csv';
import { PointTallies } from './point-tallies';
import { RunReader, type Run } from './read-runs';
import type { Estimate } from './tally';

const SUMMARY_COLUMNS = ['metric', 'n', 'mean', 'sd', 'low', 'high'];

export interface PointSummary extends Point {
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
  const breaks = new Breaks();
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
        if (run.error !== undefined && errors++ === 0) firstError = run;
        if (breaks.isDue) await breaks.take();
        if (signal?.aborted) return undefined;
      }
      points.push({ ...point, ...tallies.finish() });
      for (const name of tallies.withText) withText.add(name);
      for (const name of tallies.outlying) outlying.add(name);
    }
    runsFile?.commit();
  } finally {
    runs.return();
    runsFile?.discard();
  }

  const measured = metrics.filter((name) => points.some(({ estimates }) => estimates[name]!.n > 0));
  const tables = sharesSeeds ? (['estimates', 'differences'] as const) : (['estimates'] as const);
  for (const which of writesTables ? tables : []) {
    const file = new PendingFile(join(folder, which === 'estimates' ? 'summary.csv' : 'differences.csv'));
    for (const line of estimateLines(names, measured, points, which)) {
      file.write(line);
      if (breaks.isDue) await breaks.take();
      if (!signal?.aborted) continue;
      file.discard();
      return undefined;
    }
    file.commit();
  }
  return {
    metrics,
    measured,
    unlisted: [...reader.unlisted],
    partlyText: measured.filter((name) => withText.has(name)),
    outlying: measured.filter((name) => outlying.has(name)),
    points,
    errors,
    firstError,
  };
}

function* estimateLines(
  names: readonly string[],
  measured: readonly string[],
  points: readonly PointSummary[],
  which: 'estimates' | 'differences',
): Generator<string, void> {
  yield csvLine([
    ...names.map((name) => (SUMMARY_COLUMNS.includes(name) ? `param.${name}` : name)),
    ...SUMMARY_COLUMNS,
  ]);
  for (const point of points) {
    for (const metric of point[which] ? measured : []) {
      const { n, mean, sd, low, high } = point[which]![metric]!;
      yield csvLine([...point.values, metric, n, mean, sd, low, high]);
    }
  }
}
