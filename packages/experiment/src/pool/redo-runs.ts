// No list of files can say all that a model depends on. So runs are done again, to see that it is the same program.
import { quote } from '@sims/core/internal';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import type { Batch, Slice } from '../run/batch';
import { differencesOf, differenceText, type Difference } from '../run/compare-outcomes';
import { cellsOf, type Outcome } from '../run/outcome';
import type { PoolHost } from './pool-host';
import { runTrials, spreadBatch } from './trial-runs';

const MOST_RETRIES = 256;
const REFERENCE_RUNS = 32;
/** Of a model that does not repeat, fewer runs than this may all differ by chance. */
const FEWEST_TELLING_RUNS = 8;

/** Runs with what they gave. Each has a slice of its own. */
export interface RecordedRuns {
  readonly batch: Batch;
  readonly outcomes: readonly Outcome[];
}

/** A recorded run that came out otherwise when it was done again. */
interface Mismatch {
  readonly slice: Slice;
  readonly outcome: Outcome;
  readonly differences: readonly Difference[];
}

/** What came of doing recorded runs again. */
interface Redone {
  readonly count: number;
  readonly mismatches: readonly Mismatch[];
  readonly usedMathRandom: boolean;
}

/** What doing runs again has shown of a model. `evidence` is a sentence about one run. */
export interface Finding {
  /** False if the model is one that gives other results each time. */
  readonly hasChanged: boolean;
  readonly evidence: string;
}

/** A few runs of a plan as this machine does them, for other machines to match. */
export async function referenceRuns(plan: CheckedPlan, host: PoolHost): Promise<RecordedRuns> {
  const batch = { ...spreadBatch(plan, REFERENCE_RUNS), probes: undefined };
  const { outcomes } = await runTrials(host, batch);
  const succeeded = [...outcomes.keys()].filter((index) => typeof outcomes[index] !== 'string');
  return {
    batch: { ...batch, slices: succeeded.map((index) => batch.slices[index]!) },
    outcomes: succeeded.map((index) => cellsOf(outcomes[index]!)!),
  };
}

/** A sentence about a run that differs when it is done again, if there is one. */
export async function findMismatch(
  recorded: RecordedRuns,
  host: PoolHost,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const [first] = (await redo(recorded, host, signal)).mismatches;
  return first && evidenceOf(first.slice, first.differences[0]!);
}

/** Nothing if the runs come out as they were recorded. */
export async function findChange(
  recorded: RecordedRuns,
  host: PoolHost,
  signal?: AbortSignal,
): Promise<Finding | undefined> {
  const { count, mismatches, usedMathRandom } = await redo(recorded, host, signal);
  const [first] = mismatches;
  if (!first) return undefined;

  const unsteady = await unsteadyParts(mismatches, recorded.batch, host, signal);
  // Chance can spoil a rare run in a way that no retry shows, but it does not spoil most runs so.
  const isByChance = usedMathRandom || unsteady.size > 0;
  const fewestChanged = isByChance ? Math.max(FEWEST_TELLING_RUNS, count / 2) : 1;
  const times = new Map<string, number>();
  for (const { slice, differences } of mismatches) {
    for (const difference of differences.filter(({ part }) => !unsteady.has(part))) {
      const changed = (times.get(difference.part) ?? 0) + 1;
      times.set(difference.part, changed);
      if (changed >= fewestChanged) return { hasChanged: true, evidence: evidenceOf(slice, difference) };
    }
  }
  return { hasChanged: false, evidence: evidenceOf(first.slice, first.differences[0]!) };
}

async function redo(
  { batch, outcomes }: RecordedRuns,
  host: PoolHost,
  signal?: AbortSignal,
): Promise<Redone> {
  const { outcomes: redone, usedMathRandom = false } = await runTrials(host, batch, signal);
  const compared = redone.map((outcome, index) => ({
    slice: batch.slices[index]!,
    outcome,
    differences: differencesOf(outcomes[index]!, outcome, batch),
  }));
  const mismatches = compared.filter(({ differences }) => differences.length > 0);
  return { count: redone.length, mismatches, usedMathRandom };
}

/** The parts of these runs that differ from one try to the next. */
async function unsteadyParts(
  mismatches: readonly Mismatch[],
  batch: Batch,
  host: PoolHost,
  signal?: AbortSignal,
): Promise<Set<string>> {
  // In a new process and backward, so that no state of a module is as it was at the first try.
  host.pool.renew();
  const retries = Array.from({ length: MOST_RETRIES }, (_, index) =>
    mismatches.at(-1 - (index % mismatches.length))!,
  );
  const again = await redo(
    {
      batch: { ...batch, slices: retries.map(({ slice }) => slice) },
      outcomes: retries.map(({ outcome }) => outcome),
    },
    host,
    signal,
  );
  return new Set(again.mismatches.flatMap(({ differences }) => differences.map(({ part }) => part)));
}

function evidenceOf({ key, replicates }: Slice, difference: Difference): string {
  return `The run with seed ${quote(runSeed(key, replicates[0]!))} ${differenceText(difference)}.`;
}
