import type { PlanRecord, Probes } from '../plan/plan';
import type { Value } from '../plan/values';
import type { Row } from './columns';
import { EventCount, type Counted } from './event-count';
import type { EventLoop } from './event-loop';
import { PointSeries, type SeriesRow } from './point-series';

/** What a point's runs did on their way, each by the name that the plan asks for. */
export interface TraceSummary {
  readonly series?: Readonly<Record<string, readonly SeriesRow[]>>;
  readonly counts?: Readonly<Record<string, Counted>>;
}

/** The series and the counts of a sweep, through one point after another. */
export class Traces {
  private readonly series: (readonly [name: string, PointSeries, column: number])[];
  /** Whether the runs of the point that has been reached draw no dice. */
  private isCertain = false;
  private readonly counts: (readonly [name: string, EventCount])[];

  constructor(record: PlanRecord, metrics: readonly string[]) {
    const { series = [], every = 1, counts = [] }: Partial<Probes> = record.probes ?? {};
    this.series = series.map((name) => [name, new PointSeries(record, every), metrics.indexOf(name)]);
    this.counts = counts.map((name) => [name, new EventCount(record, name)]);
  }

  get countedValues(): Record<string, Value[]> {
    return Object.fromEntries(this.counts.map(([name, count]) => [name, count.values]));
  }

  add({ trace, values, noDice }: Row): void {
    if (noDice) this.isCertain = true;
    if (!trace) return;
    this.series.forEach(([, series, column], index) =>
      series.add(trace.series[index]!, values[column], trace.steps, trace.after?.[index]),
    );
    this.counts.forEach(([, count], index) => count.add(trace.counts[index]!));
  }

  async finishPoint(eventLoop: EventLoop): Promise<TraceSummary> {
    const series: [string, SeriesRow[]][] = [];
    for (const [name, values] of this.series)
      series.push([name, await values.finish(eventLoop, this.isCertain)]);
    const counts = this.counts.map(([name, count]) => [name, count.finish(this.isCertain)] as const);
    this.isCertain = false;
    return {
      ...(series.length > 0 && { series: Object.fromEntries(series) }),
      ...(counts.length > 0 && { counts: Object.fromEntries(counts) }),
    };
  }
}
