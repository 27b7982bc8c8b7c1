import { setImmediate } from 'node:timers/promises';
import type { Batch, BatchResult, Runner, Slice } from '../run/batch';
import type { Outcome } from '../run/outcome';
import type { EarlierRuns } from './earlier-runs';

/** Answers from an earlier sweep where it can, and hands only the other runs on. */
export class ReusingRunner implements Runner {
  readonly batchMilliseconds: number;

  constructor(
    private readonly earlier: EarlierRuns,
    private readonly runner: Runner,
  ) {
    this.batchMilliseconds = runner.batchMilliseconds;
  }

  get capacity(): number {
    return this.runner.capacity;
  }

  async run(batch: Batch, signal?: AbortSignal): Promise<BatchResult> {
    const start = performance.now();
    const known: (Outcome | undefined)[] = [];
    const slices: Slice[] = [];
    for (const slice of batch.slices) {
      const replicates: number[] = [];
      for (const replicate of slice.replicates) {
        const outcome = this.earlier.outcomeOf(slice.point, replicate);
        known.push(outcome);
        if (outcome === undefined) replicates.push(replicate);
      }
      if (replicates.length > 0) slices.push({ ...slice, replicates });
    }
    const reading = performance.now() - start;

    // The pause lets Ctrl-C be heard.
    const nothing: BatchResult = { outcomes: [], milliseconds: 0 };
    const fresh = await (slices.length > 0
      ? this.runner.run({ ...batch, slices }, signal)
      : setImmediate(nothing));
    const freshOutcomes = fresh.outcomes.values();
    const outcomes: Outcome[] = [];
    for (const reused of known) {
      const outcome = reused ?? freshOutcomes.next().value;
      if (outcome === undefined) break;
      outcomes.push(outcome);
    }
    return { outcomes, milliseconds: reading + fresh.milliseconds };
  }

  close(): Promise<void> {
    return this.runner.close();
  }
}
