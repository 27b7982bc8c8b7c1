import { RESERVED_NAMES } from '@sims/core/internal';
import { cellsOf, type Cells, type Outcome } from '../engine/batch';
import { readEntries } from '../folder/journal';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/run-seed';
import type { Value } from '../plan/values';
import { metricOf, resultOf, type Entry, type Result, type Run } from './row';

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
    for (const entry of readEntries(this.folder, this.plan))
      for (const result of this.resultsOf(entry)) yield this.runOf(entry[0], result);
  }

  /** The first point's, to pair another's with. */
  *firstPoint(): Generator<Result, undefined> {
    for (const entry of readEntries(this.folder, this.plan)) {
      if (entry[0] > 0) return;
      yield* this.resultsOf(entry);
    }
  }

  resultsOf([, replicates, outcomes]: Entry): Result[] {
    return outcomes.map((outcome, index) => {
      const error = this.errorOf(outcome);
      return error === undefined
        ? resultOf(replicates[index]!, outcome, this.valuesOf(cellsOf(outcome)!))
        : resultOf(replicates[index]!, error);
    });
  }

  runOf(point: number, { replicate, ...rest }: Result): Run {
    return { point, replicate, seed: runSeed(this.plan.points[point]!.key, replicate), ...rest };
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
