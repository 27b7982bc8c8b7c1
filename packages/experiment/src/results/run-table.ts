import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import type { CheckedPlan } from '../plan/plan';
import { csvLine, csvRows, rowStartOf } from './csv';
import { PointTallies } from './point-tallies';
import { RunReader } from './read-runs';
import type { Entry, Result, Run } from './row';

/** `runs.csv` and the estimates of each point. It is given a journal's entries in order, as they are written or read. */
export class RunTable {
  readonly reader: RunReader;
  readonly points: ReturnType<PointTallies['finish']>[] = [];
  /** Metrics that were text in some run, and those whose spread at some point comes from a few runs. */
  readonly withText = new Set<string>();
  readonly outlying = new Set<string>();
  firstError: Run | undefined;
  private readonly file: PendingFile | undefined;
  private readonly sharesSeeds: boolean;
  private tallies: PointTallies;

  /** Whether a sweep's entries can be taken as they are written. Other sweeps need all of their journal first. */
  static canFollow({ metrics, record: { probes } }: CheckedPlan): boolean {
    return metrics !== undefined && !probes?.series.length && !probes?.counts.length;
  }

  constructor(
    folder: string,
    private readonly plan: CheckedPlan,
    writesFile: boolean,
  ) {
    const names = plan.record.vary.map(([name]) => name);
    this.reader = new RunReader(folder, plan);
    this.sharesSeeds = plan.points.length > 1 && (plan.record.paired || names.join() === 'policy');
    this.tallies = new PointTallies(this.reader.metrics, plan.record, undefined);
    this.file = writesFile ? new PendingFile(join(folder, 'runs.csv')) : undefined;
    this.file?.write(csvLine([...names, 'replicate', 'seed', ...this.reader.metrics, 'error']));
  }

  get writesFile(): boolean {
    return this.file !== undefined;
  }

  /** `rows` are the entry's in `runs.csv`, if a worker has printed them. */
  add(entry: Entry, rows?: string): readonly Result[] {
    const [point] = entry;
    const { values, key } = this.plan.points[point]!;
    const results = this.reader.resultsOf(entry);
    this.finishPointsBefore(point);
    this.file?.write(rows ?? csvRows(results, rowStartOf(values), key, this.reader.metrics.length));
    for (const result of results) {
      this.tallies.add(result);
      if (result.error !== undefined) this.firstError ??= this.reader.runOf(point, result);
    }
    return results;
  }

  finish(): void {
    this.finishPointsBefore(this.plan.points.length);
    this.file?.commit();
  }

  /** It does nothing after `finish`. */
  discard(): void {
    this.tallies.close();
    this.file?.discard();
  }

  private finishPointsBefore(point: number): void {
    while (this.points.length < point) {
      const { tallies, reader, plan } = this;
      const isLast = this.points.push(tallies.finish()) === plan.points.length;
      for (const name of tallies.withText) this.withText.add(name);
      for (const name of tallies.outlying) this.outlying.add(name);
      if (!isLast)
        this.tallies = new PointTallies(
          reader.metrics,
          plan.record,
          this.sharesSeeds ? reader.firstPoint() : undefined,
        );
    }
  }
}
