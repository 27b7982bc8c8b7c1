import { setImmediate } from 'node:timers/promises';
import type { EarlierRuns } from '../folder/earlier-runs';
import type { Batch, BatchResult, Outcome, Runner } from './batch';

/** Answers from an earlier sweep where it can, and hands only the other runs on. */
export class InheritingRunner implements Runner {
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
    const known = batch.slices.map(({ point, replicates }) =>
      replicates.map((one) => this.earlier.outcomeOf(point!, one)),
    );
    const slices = batch.slices
      .map((slice, index) => ({
        ...slice,
        replicates: slice.replicates.filter((_, at) => known[index]![at] === undefined),
      }))
      .filter(({ replicates }) => replicates.length > 0);
    const reading = performance.now() - start;
    // The pause lets Ctrl-C be heard.
    const fresh = await (slices.length > 0
      ? this.runner.run({ ...batch, slices }, signal)
      : setImmediate(undefined));

    const outcomes: Outcome[] = [];
    let used = 0;
    for (const inherited of known.flat(1)) {
      const outcome = inherited ?? fresh!.outcomes[used++];
      if (outcome === undefined) break;
      outcomes.push(outcome);
    }
    return { outcomes, milliseconds: reading + (fresh?.milliseconds ?? 0) };
  }

  close(): Promise<void> {
    return this.runner.close();
  }
}
