import type { Simulation } from '@sims/core';
import type { Probes } from '../plan/plan';
import { labelOf, type Named, type Value, type VariedValue } from '../plan/values';
import { partAt } from './derive';
import type { Trace } from './outcome';

/** Takes the trace of one run. */
export class Recorder {
  /** Step 0 comes first. */
  private steps = -1;
  private readonly series: (number | boolean | null)[][];
  private readonly counts: Map<Value, number>[];

  /** `metrics` gives them as they stand. It is asked only at a step that is recorded. */
  constructor(
    private readonly probes: Probes,
    private readonly metrics: () => Named,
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

  noteStep(): void {
    const { series, every } = this.probes;
    this.steps++;
    if (this.steps % every !== 0 || series.length === 0) return;
    const metrics = this.metrics();
    for (let index = 0; index < series.length; index++) {
      const value = metrics[series[index]!];
      this.series[index]!.push(
        typeof value === 'boolean' || Number.isFinite(value) ? (value as number) : null,
      );
    }
  }

  trace(): Trace {
    return { steps: this.steps, series: this.series, counts: this.counts.map((times) => [...times]) };
  }
}
