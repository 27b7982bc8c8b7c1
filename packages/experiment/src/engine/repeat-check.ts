import { quote } from '@sims/core/internal';
import { setTimeout } from 'node:timers/promises';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/run-seed';
import type { Entry } from '../results/row';
import type { Outcome, Runner } from './batch';
import { batchOf } from './execute';

const RUNS = 8;
const MILLISECONDS = 200;
/** How long a finished sweep waits for the answer. */
const PATIENCE_MILLISECONDS = 2000;

/** Does a sweep's first few runs again, to find a model that depends on more than its seed. */
export class RepeatCheck {
  private readonly sample: { point: number; replicate: number; outcome: Outcome }[] = [];
  private answer: Promise<void> | undefined;

  /** Nothing where all the code is the catalog's. */
  static of(
    plan: CheckedPlan,
    runner: () => Runner,
    warn: (message: string) => void,
  ): RepeatCheck | undefined {
    const codes = [plan.record.model, ...Object.values(plan.record.policies)];
    return codes.some((code) => 'path' in code) ? new RepeatCheck(plan, runner, warn) : undefined;
  }

  private constructor(
    private readonly plan: CheckedPlan,
    private readonly runner: () => Runner,
    private readonly warn: (message: string) => void,
  ) {}

  note([point, replicates, outcomes]: Entry): void {
    if (this.answer) return;
    outcomes.forEach((outcome, index) => {
      // An error may be a timeout, which nobody wants to wait for twice.
      if (typeof outcome !== 'string') this.sample.push({ point, replicate: replicates[index]!, outcome });
    });
    if (this.sample.length >= RUNS) this.answer = this.repeat();
  }

  async finish(): Promise<void> {
    await Promise.race([
      this.answer ?? this.repeat(),
      setTimeout(PATIENCE_MILLISECONDS, undefined, { ref: false }),
    ]);
  }

  private async repeat(): Promise<void> {
    const [first] = this.sample;
    if (!first) return;
    // Backward, and one run twice, so that no thread can happen to be in the state that it had before.
    const runs = [first, ...this.sample.slice(0, RUNS).reverse()];
    const work = runs.map(({ point, replicate }) => ({ point, replicates: [replicate] }));
    // Whatever makes this fail makes the sweep's own batches fail too.
    const result = await this.runner()
      .run(batchOf(this.plan, work, MILLISECONDS))
      .catch(() => undefined);
    const odd = runs.find(
      ({ outcome }, index) => JSON.stringify(result?.outcomes[index] ?? outcome) !== JSON.stringify(outcome),
    );
    if (!odd) return;
    const seed = quote(runSeed(this.plan.points[odd.point]!.key, odd.replicate));
    this.warn(
      `The run with seed ${seed} gave another result when it was repeated, so this sweep will not repeat. Take all chance from rng, not Math.random or a clock, and keep no state in a module.`,
    );
  }
}
