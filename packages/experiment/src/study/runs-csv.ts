import { csvLine } from '@sims/files/csv';
import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import { cellsOf, marksOf, metricOf, type Outcome } from '../run/outcome';
import { cutOffColumn } from '../statistics/csv';
import type { TrialResult } from './round';

/** A study's `runs.csv`, a round at a time. */
export class RunsCsv extends PendingFile {
  private metrics: readonly string[] | undefined;
  private marksCutOffs = false;

  constructor(
    folder: string,
    private readonly names: readonly string[],
    private readonly base: CheckedPlan,
  ) {
    super(join(folder, 'runs.csv'));
  }

  add(round: number, results: readonly TrialResult[]): void {
    for (const { key, values, outcomes } of results) {
      for (const [index, outcome] of outcomes.entries()) {
        this.metrics ??= this.writeHeader(outcome);
        const cells = this.metrics.map((name) => metricOf(outcome, name, this.base.metrics));
        if (this.marksCutOffs) cells.push(marksOf(outcome)?.cutOff);
        const replicate = index + 1;
        this.write(csvLine([round, ...values, replicate, runSeed(key, replicate), ...cells]));
      }
    }
  }

  /** Gives the metrics that have a column. A function's are those of its first run. */
  private writeHeader(first: Outcome): readonly string[] {
    const metrics = this.base.metrics ?? Object.keys(cellsOf(first)!);
    const others = [...this.names, 'replicate', 'seed', ...metrics];
    const cutOff = cutOffColumn(this.base.record, others);
    this.marksCutOffs = cutOff.length > 0;
    this.write(csvLine([others.includes('round') ? 'study.round' : 'round', ...others, ...cutOff]));
    return metrics;
  }
}
