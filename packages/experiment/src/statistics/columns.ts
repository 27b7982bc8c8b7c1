import { SimsError } from '@sims/core';
import { quote, RESERVED_NAMES } from '@sims/core/internal';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import type { Value } from '../plan/values';
import {
  cellsOf,
  marksOf,
  metricOf,
  traceOf,
  type Cells,
  type Entry,
  type Marks,
  type Outcome,
  type Trace,
} from '../run/outcome';

/** That later runs of a function may add. */
const MOST_ADDED = 1000;

/** One run of a sweep. */
export interface Run extends Marks {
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

/** A run without its seed, which is dear to work out, and which no statistic needs. */
export type Row = Omit<Run, 'point' | 'seed'>;

/** Lays outcomes out in the columns of a sweep's metrics. */
export class Columns {
  /** Metrics that later runs of a function added, which have no column yet. */
  readonly added = new Set<string>();
  private names: readonly string[] | undefined;
  private readonly forbidden: readonly string[];

  constructor(
    private readonly plan: CheckedPlan,
    names = plan.metrics,
  ) {
    this.names = names;
    this.forbidden = [...RESERVED_NAMES, ...plan.record.vary.map(([name]) => name)];
  }

  get metrics(): readonly string[] {
    return this.names ?? [];
  }

  /** A model's columns are known from the start. A function's begin as those of its first successful run. */
  areKnownAfter({ outcomes }: Entry): boolean {
    if (this.names) return true;
    const success = outcomes.find((outcome) => this.errorOf(outcome) === undefined);
    if (success) this.names = Object.keys(cellsOf(success)!);
    return success !== undefined;
  }

  rowsOf({ replicates, outcomes }: Entry): Row[] {
    return outcomes.map((outcome, index) => {
      const replicate = replicates[index]!;
      const error = this.errorOf(outcome);
      if (error !== undefined) return { replicate, values: [], error };
      const values = this.valuesOf(cellsOf(outcome)!);
      const marks = marksOf(outcome);
      if (!marks) return { replicate, values };
      return { replicate, values, trace: traceOf(outcome), cutOff: marks.cutOff, noDice: marks.noDice };
    });
  }

  runOf(point: number, { replicate, ...rest }: Row): Run {
    return { point, replicate, seed: runSeed(this.plan.points[point]!.key, replicate), ...rest };
  }

  private valuesOf(cells: Cells): Run['values'] {
    if (this.plan.metrics) return cells as readonly Value[];
    for (const name of Object.keys(cells)) if (!this.metrics.includes(name)) this.add(name);
    return this.metrics.map((name) => metricOf(cells, name, undefined));
  }

  private add(name: string): void {
    this.added.add(name);
    if (this.added.size > MOST_ADDED)
      throw new SimsError(
        'INVALID_MODEL',
        `The function keeps returning new metrics, such as ${quote(name)}. Return a name that changes as a metric's value.`,
      );
  }

  private errorOf(outcome: Outcome): string | undefined {
    if (typeof outcome === 'string') return outcome;
    if (this.plan.metrics) return undefined;
    const clash = this.forbidden.find((name) => Object.hasOwn(cellsOf(outcome)!, name));
    return clash === undefined
      ? undefined
      : `No metric may be named ${clash}: runs.csv has a column of that name.`;
  }
}
