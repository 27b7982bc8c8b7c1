import { Rng } from '@sims/core';
import type { CheckedPlan } from '../plan/plan';
import type { Value } from '../plan/values';
import type { RecordedRuns } from '../pool/redo-runs';
import { batchOf } from '../run/batch';
import { cellsOf, type Entry, type Outcome } from '../run/outcome';

const RANDOM_RUNS = 256;
/** A function may name new metrics in every run. */
const MOST_METRICS = 64;

interface SampledRun {
  readonly plan: CheckedPlan;
  readonly point: number;
  readonly replicate: number;
  readonly outcome: Outcome;
}

interface Extreme {
  readonly value: Value;
  readonly run: SampledRun;
}

/**
 * Some of the successful runs that it is shown: a random choice from them all, and those with each metric's least
 * and greatest value, which is where a rare event shows. An error may be a timeout, which is not worth a second wait.
 */
export class RunSample {
  private readonly rng = new Rng('sample');
  private readonly random: SampledRun[] = [];
  private readonly least: Extreme[] = [];
  private readonly greatest: Extreme[] = [];
  private seen = 0;

  /** Plans may differ only in their points. */
  add(plan: CheckedPlan, { point, replicates, outcomes }: Entry): void {
    for (const [index, outcome] of outcomes.entries()) {
      const cells = cellsOf(outcome);
      if (!cells) continue;
      const run = { plan, point, replicate: replicates[index]!, outcome };
      this.noteExtremes(Object.values(cells), run);
      this.seen++;
      const place = this.seen <= RANDOM_RUNS ? this.seen - 1 : this.rng.below(this.seen);
      if (place < RANDOM_RUNS) this.random[place] = run;
    }
  }

  /** The most telling first, as a batch that may take this long. Nothing if it has no run. */
  recorded(milliseconds: number): RecordedRuns | undefined {
    const extremes = this.greatest.flatMap(({ run }, index) => [run, this.least[index]!.run]);
    const runs = [...new Set([...extremes, ...this.rng.shuffled(this.random)])];
    const batches = runs.map(({ plan, point, replicate }) =>
      batchOf(plan, [{ point, replicates: [replicate] }], milliseconds),
    );
    const [first] = batches;
    if (!first) return undefined;
    return {
      batch: { ...first, slices: batches.flatMap(({ slices }) => slices) },
      outcomes: runs.map(({ outcome }) => outcome),
    };
  }

  private noteExtremes(values: readonly Value[], run: SampledRun): void {
    const count = Math.min(values.length, MOST_METRICS);
    for (let index = 0; index < count; index++) {
      const value = values[index]!;
      const isFirst = index === this.least.length;
      if (isFirst || value < this.least[index]!.value) this.least[index] = { value, run };
      if (isFirst || value > this.greatest[index]!.value) this.greatest[index] = { value, run };
    }
  }
}
