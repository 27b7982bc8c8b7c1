import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { CheckedPlan, Point } from '../plan/plan';
import { csvField, csvLine } from './csv';
import { RunReader, type Run } from './read-runs';
import { Tally, type Estimate } from './tally';

const SUMMARY_COLUMNS = ['metric', 'n', 'mean', 'sd', 'low', 'high'];
const RUNS_BETWEEN_BREAKS = 20_000;

export interface PointSummary extends Point {
  readonly runs: number;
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
  let [errors, read] = [0, 0];
  let firstError: Run | undefined;

  try {
    runsFile?.write(csvLine([...names, 'replicate', 'seed', ...metrics, 'error']));
    let next = runs.next();
    for (const [index, point] of plan.points.entries()) {
      const start = point.values.map((value) => `${csvField(value)},`).join('');
      const tallies = new PointTallies(
        metrics,
        sharesSeeds && index > 0 ? reader[Symbol.iterator]() : undefined,
      );
      for (; !next.done && next.value.point === index; next = runs.next()) {
        const run = next.value;
        let line = `${start}${run.replicate},${run.seed},`;
        for (let column = 0; column < metrics.length; column++) line += `${csvField(run.values[column])},`;
        runsFile?.write(`${line}${csvField(run.error)}\n`);
        tallies.add(run);
        if (run.error !== undefined && errors++ === 0) firstError = run;
        if (++read % RUNS_BETWEEN_BREAKS === 0) await setImmediate();
        if (signal?.aborted) return undefined;
      }
      points.push({ ...point, ...tallies.finish() });
    }
    runsFile?.commit();
  } finally {
    runs.return();
    runsFile?.discard();
  }

  const measured = metrics.filter((name) => points.some(({ estimates }) => estimates[name]!.n > 0));
  if (writesTables) writeEstimates(join(folder, 'summary.csv'), names, measured, points, 'estimates');
  if (writesTables && sharesSeeds)
    writeEstimates(join(folder, 'differences.csv'), names, measured, points, 'differences');
  return { metrics, measured, unlisted: [...reader.unlisted], points, errors, firstError };
}

/** The sums of one point. The first point's runs are read again beside it, so that memory does not grow with the sweep. */
class PointTallies {
  private runs = 0;
  private readonly own: Tally[];
  private readonly differences: Tally[];
  private partner: IteratorResult<Run, void> | undefined;

  constructor(
    private readonly metrics: readonly string[],
    private readonly firstPoint: Generator<Run, void> | undefined,
  ) {
    this.own = metrics.map(() => new Tally());
    this.differences = firstPoint ? metrics.map(() => new Tally()) : [];
    this.partner = firstPoint?.next();
  }

  add({ replicate, values }: Run): void {
    this.runs++;
    const partner = this.partnerOf(replicate);
    for (let column = 0; column < values.length; column++) {
      const [value, other] = [values[column], partner?.values[column]];
      if (value === undefined || typeof value === 'string') continue;
      this.own[column]!.add(value);
      if (other !== undefined && typeof other !== 'string')
        this.differences[column]!.add(Number(value) - Number(other));
    }
  }

  finish(): Pick<PointSummary, 'runs' | 'estimates' | 'differences'> {
    this.firstPoint?.return();
    const byName = (tallies: Tally[]): PointSummary['estimates'] =>
      Object.fromEntries(this.metrics.map((name, column) => [name, tallies[column]!.estimate()]));
    return {
      runs: this.runs,
      estimates: byName(this.own),
      ...(this.firstPoint && { differences: byName(this.differences) }),
    };
  }

  private partnerOf(replicate: number): Run | undefined {
    const candidate = (): Run | undefined =>
      this.partner?.done === false && this.partner.value.point === 0 ? this.partner.value : undefined;
    while ((candidate()?.replicate ?? Infinity) < replicate) this.partner = this.firstPoint?.next();
    return candidate()?.replicate === replicate ? candidate() : undefined;
  }
}

function writeEstimates(
  path: string,
  names: readonly string[],
  measured: readonly string[],
  points: readonly PointSummary[],
  which: 'estimates' | 'differences',
): void {
  const file = new PendingFile(path);
  file.write(
    csvLine([
      ...names.map((name) => (SUMMARY_COLUMNS.includes(name) ? `param.${name}` : name)),
      ...SUMMARY_COLUMNS,
    ]),
  );
  for (const point of points) {
    for (const metric of point[which] ? measured : []) {
      const { n, mean, sd, low, high } = point[which]![metric]!;
      file.write(csvLine([...point.values, metric, n, mean, sd, low, high]));
    }
  }
  file.commit();
}
