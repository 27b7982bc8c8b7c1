import { quote } from '@sims/core/internal';
import { setTimeout } from 'node:timers/promises';
import type { Completion } from '../folder/complete-journal';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import { batchOf } from '../run/batch';
import type { Entry, Outcome } from '../run/outcome';

const REPEATED_RUNS = 8;
const BATCH_MILLISECONDS = 200;
/** How long a finished sweep waits for the answer. */
const WAIT_MILLISECONDS = 2000;

type Checker = Pick<Completion, 'runner' | 'warn'>;

interface Success {
  readonly point: number;
  readonly replicate: number;
  readonly outcome: Outcome;
}

/** Passes entries on, and does their first few runs again, to warn of a model that depends on more than its seed. */
export async function* withRepeatCheck(
  entries: AsyncIterable<Entry>,
  plan: CheckedPlan,
  checker: Checker,
): AsyncGenerator<Entry, void> {
  const codes = [plan.record.model, ...Object.values(plan.record.policies)];
  const isAllFromCatalog = codes.every((code) => !('path' in code));
  if (isAllFromCatalog) {
    yield* entries;
    return;
  }

  const sample: Success[] = [];
  let checking: Promise<void> | undefined;
  for await (const entry of entries) {
    if (!checking) {
      sample.push(...successesOf(entry).slice(0, REPEATED_RUNS - sample.length));
      if (sample.length === REPEATED_RUNS) checking = repeat(sample, plan, checker);
    }
    yield entry;
  }
  checking ??= repeat(sample, plan, checker);
  await Promise.race([checking, setTimeout(WAIT_MILLISECONDS, undefined, { ref: false })]);
}

/** An error may be a timeout, which nobody wants to wait for twice. */
function successesOf({ point, replicates, outcomes }: Entry): Success[] {
  const runs = outcomes.map((outcome, index) => ({ point, replicate: replicates[index]!, outcome }));
  return runs.filter(({ outcome }) => typeof outcome !== 'string');
}

async function repeat(
  sample: readonly Success[],
  plan: CheckedPlan,
  { runner, warn }: Checker,
): Promise<void> {
  const [first] = sample;
  if (!first) return;
  // Backward, and one run twice, so that no worker can happen to be in the state that it had before.
  const runs = [first, ...sample.toReversed()];
  const work = runs.map(({ point, replicate }) => ({ point, replicates: [replicate] }));
  // Whatever makes this fail makes the sweep's own batches fail too.
  const result = await runner.run(batchOf(plan, work, BATCH_MILLISECONDS)).catch(() => undefined);
  const index = result?.outcomes.findIndex(
    (outcome, at) => JSON.stringify(outcome) !== JSON.stringify(runs[at]!.outcome),
  );
  const odd = runs[index ?? -1];
  if (!odd) return;
  const seed = quote(runSeed(plan.points[odd.point]!.key, odd.replicate));
  warn(
    `The run with seed ${seed} gave another result when it was repeated, so this sweep will not repeat. Take all chance from rng, not Math.random or a clock, and keep no state in a module.`,
  );
}
