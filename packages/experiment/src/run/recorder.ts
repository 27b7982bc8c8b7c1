import type { Simulation } from '@sims/core';
import type { Probes } from '../plan/plan';
import { labelOf, type Named, type Value, type VariedValue } from '../plan/values';
import { partAt, type RunMetrics } from './derive';
import type { SeriesValue, Trace } from './outcome';

/** Follows one run step by step, and takes its trace. */
export class Recorder {
  /** Step 0 comes first. */
  private steps = -1;
  private readonly series: SeriesValue[][];
  /** How many of `probes.steps` the run has reached. */
  private reached = 0;
  private readonly counts: Map<Value, number>[];

  constructor(
    private readonly probes: Probes,
    private readonly metrics: RunMetrics,
  ) {
    this.series = probes.series.map(() => []);
    this.counts = probes.counts.map(() => new Map<Value, number>());
  }

  listenTo(run: Simulation): void {
    this.probes.counts.forEach((count, index) => {
      const [type, ...path] = count.split('.');
      const times = this.counts[index]!;
      run.on(type!, (event) => {
        const value = path.length === 0 ? '' : (partAt(event, path) as VariedValue | undefined);
        if (value === undefined) return;
        // JSON has no NaN.
        const label = typeof value === 'number' && !Number.isFinite(value) ? String(value) : labelOf(value);
        times.set(label, (times.get(label) ?? 0) + 1);
      });
    });
  }

  /** The metrics are read only at a step that needs them. */
  noteStep(): void {
    const { series, every, steps: listed } = this.probes;
    this.steps++;
    const isDue = listed ? listed[this.reached] === this.steps : this.steps % every === 0;
    const isRecorded = isDue && series.length > 0;
    if (!isRecorded && !this.metrics.looksOverTime) return;
    const step = { number: this.steps, isObserved: !listed || isDue || this.steps === 0 };
    const metrics = this.metrics.read('running', step);
    if (isRecorded) this.record(metrics);
  }

  /** Call it once, when the run is over. */
  trace(): Trace {
    const { steps, series, metrics } = this;
    const trace = { steps, series, counts: this.counts.map((times) => [...times]) };
    if (series.length === 0) return trace;
    if (this.probes.steps) this.recordRest(this.probes.steps);
    else if (metrics.looksOverTime) return { ...trace, after: this.valuesOf(metrics.read('past')) };
    return trace;
  }

  /** What the run did since its last observation shows at the next one, and then it stands still. */
  private recordRest(listed: readonly number[]): void {
    const lastObserved = listed[this.reached - 1] ?? 0;
    if (this.reached < listed.length && lastObserved < this.steps) this.record(this.metrics.read('ended'));
    const past = this.metrics.read('past');
    while (this.reached < listed.length) this.record(past);
  }

  private record(metrics: Named): void {
    const { series } = this.probes;
    for (let index = 0; index < series.length; index++)
      this.series[index]!.push(seriesValueOf(metrics[series[index]!]));
    this.reached++;
  }

  private valuesOf(metrics: Named): SeriesValue[] {
    return this.probes.series.map((name) => seriesValueOf(metrics[name]));
  }
}

function seriesValueOf(value: unknown): SeriesValue {
  return typeof value === 'boolean' || Number.isFinite(value) ? (value as number | boolean) : null;
}
