import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import { cellsOf } from '../engine/batch';
import { runSeed } from '../plan/run-seed';
import { csvLine } from '../results/csv';
import { metricOf } from '../results/row';
import type { Tried } from './round';

/** A study's `runs.csv`, a round at a time. */
export class RunsFile extends PendingFile {
  private metrics: readonly string[] | undefined;

  /** `declared` is the model's list of metrics, if it has one. */
  constructor(
    folder: string,
    private readonly names: readonly string[],
    private readonly declared: readonly string[] | undefined,
  ) {
    super(join(folder, 'runs.csv'));
  }

  add(round: number, tried: readonly Tried[]): void {
    for (const { key, values, outcomes } of tried) {
      const metrics = this.metrics ?? this.begin(this.declared ?? Object.keys(cellsOf(outcomes[0]!)!));
      outcomes.forEach((outcome, index) => {
        const cells = metrics.map((name) => metricOf(outcome, name, this.declared));
        this.write(csvLine([round, ...values, index + 1, runSeed(key, index + 1), ...cells]));
      });
    }
  }

  private begin(metrics: readonly string[]): readonly string[] {
    const others = [...this.names, 'replicate', 'seed', ...metrics];
    this.write(csvLine([others.includes('round') ? 'study.round' : 'round', ...others]));
    return (this.metrics = metrics);
  }
}
