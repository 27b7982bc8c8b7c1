import { RESERVED_NAMES } from '@sims/core';
import { cellsOf, traceOf, type Cells, type Outcome, type Trace } from '../engine/batch';
import { readEntries } from '../folder/journal';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/run-seed';
import type { Value } from '../plan/values';
import { metricOf } from './row';

/** One run of a sweep. */
export interface Run {
  /** An index into the plan's points. */
  readonly point: number;
  readonly replicate: number;
  readonly seed: string;
  /** In the order of the sweep's metrics. Empty after an error. */
  readonly values: readonly (Value | undefined)[];
  /** In a sweep with series or counts. */
  readonly trace?: Trace;
  readonly error?: string;
}

/** A folder's runs in plan order, straight from its journal. */
export class RunReader {
  /** A model's own, or those of a plain function's first successful run. */
  readonly metrics: readonly string[];
  /** Metrics that later runs of a plain function added. They stay in the journal, but have no column. */
  readonly unlisted = new Set<string>();
  private readonly forbidden: readonly string[];

  constructor(
    private readonly folder: string,
    private readonly plan: CheckedPlan,
  ) {
    this.forbidden = [...RESERVED_NAMES, ...plan.record.vary.map(([name]) => name)];
    this.metrics = plan.metrics ?? this.firstMetrics();
  }

  *[Symbol.iterator](): Generator<Run, void> {
    for (const entry of readEntries(this.folder, this.plan)) {
      const [point, replicates, outcomes] = entry;
      const { key } = this.plan.points[point]!;
      for (const [index, replicate] of replicates.entries()) {
        const [outcome, seed] = [outcomes[index]!, runSeed(key, replicate)];
        const [error, trace] = [this.errorOf(outcome), traceOf(outcome)];
        yield error === undefined
          ? { point, replicate, seed, values: this.valuesOf(cellsOf(outcome)!), ...(trace && { trace }) }
          : { point, replicate, seed, values: [], error };
      }
    }
  }

  private valuesOf(cells: Cells): Run['values'] {
    if (this.plan.metrics) return cells as readonly Value[];
    for (const name of Object.keys(cells))
      if (!this.metrics.includes(name) && this.unlisted.size < 20) this.unlisted.add(name);
    return this.metrics.map((name) => metricOf(cells, name, undefined));
  }

  private errorOf(outcome: Outcome): string | undefined {
    if (typeof outcome === 'string') return outcome;
    const clash = this.plan.metrics
      ? undefined
      : this.forbidden.find((name) => Object.hasOwn(cellsOf(outcome)!, name));
    return clash === undefined
      ? undefined
      : `No metric may be named ${clash}: runs.csv has a column of that name.`;
  }

  private firstMetrics(): string[] {
    for (const entry of readEntries(this.folder, this.plan)) {
      const success = entry[2].find((outcome) => this.errorOf(outcome) === undefined);
      if (success) return Object.keys(cellsOf(success)!);
    }
    return [];
  }
}
