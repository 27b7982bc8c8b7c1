import { countOf, formatNumber } from '@sims/core/internal';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runMissingEntries, type JournalContext } from '../folder/complete-journal';
import { Journal } from '../folder/journal';
import type { Lock } from '../folder/lock';
import { scanJournal } from '../folder/scan-journal';
import type { CheckedPlan } from '../plan/plan';
import type { Runner } from '../run/batch';
import { marksOf, type Entry } from '../run/outcome';
import type { ScheduledPlan } from '../schedule/schedule';
import type { OpenRunner, RunOptions } from '../sweep/choose-runner';
import type { RepeatCheck } from '../sweep/repeat-check';
import type { StudyAnswer, StudyRecord } from './record';
import type { Round, TrialResult } from './round';
import { RunsCsv } from './runs-csv';
import { roundFolder, storeRound, writeAnswer } from './study-folder';

interface RoundsSetup extends Pick<RunOptions, 'signal' | 'onProgress'> {
  readonly record: StudyRecord;
  readonly base: CheckedPlan;
  readonly out?: string | undefined;
  readonly takeFolder: (folder: string) => Lock;
  readonly openRunner: OpenRunner;
  readonly repeats: RepeatCheck;
  readonly onStart?: ((record: StudyRecord) => void) | undefined;
  readonly warn: (message: string) => void;
}

interface Opened {
  readonly lock: Lock;
  readonly runner: Runner;
}

/** The rounds of a study in its folder. Each is a small sweep, with a journal of its own. */
export class Rounds {
  /** In all the rounds that have been run. */
  runs = 0;
  private cutOff = 0;
  private count = 0;
  private readonly folder: string;
  private opened: Opened | undefined;
  private runsCsv: RunsCsv | undefined;

  constructor(private readonly setup: RoundsSetup) {
    this.folder = setup.out ?? mkdtempSync(join(tmpdir(), 'sims-study-'));
  }

  /** Begins the next round, and gives its trials: those that the folder holds, or else those given. */
  begin(given: Round): Round {
    this.opened ??= this.open();
    this.count++;
    return storeRound(roundFolder(this.folder, this.count), given);
  }

  /** Yields the entries of the round that has begun. `total` is the number of its runs, if it is the only one. */
  async *entries(plan: ScheduledPlan, total: number | undefined): AsyncGenerator<Entry, void> {
    const { signal, warn, onProgress, repeats } = this.setup;
    const journal = keepingItsRuns(new Journal(roundFolder(this.folder, this.count), plan));
    const scan = await scanJournal(journal, signal);
    await repeats.beforeCompleting(journal, scan, this.folder);
    const context: JournalContext = {
      ...this.opened!,
      signal,
      warn,
      onProgress: ({ runs }) =>
        onProgress?.({ runs: this.runs + runs, total, fraction: total ? runs / total : 0 }),
    };
    yield* repeats.sampling(runMissingEntries(journal, scan, context), plan);
    signal?.throwIfAborted();
  }

  end(results: readonly TrialResult[]): void {
    for (const { outcomes } of results) {
      this.runs += outcomes.length;
      for (const outcome of outcomes) if (marksOf(outcome)?.cutOff) this.cutOff++;
    }
    this.runsCsv?.add(this.count, results);
  }

  finish(answer: StudyAnswer): void {
    this.runsCsv?.commit();
    writeAnswer(this.folder, answer);
    const { warn, record } = this.setup;
    // A fit to data over time has set the limit itself.
    if (this.cutOff === 0 || record.plan.probes?.series.length) return;
    warn(
      `${formatNumber(this.cutOff)} of ${countOf(this.runs, 'run')} were cut off, so the answer is of their metrics at step ${formatNumber(record.plan.maxSteps!)}.`,
    );
  }

  async close(): Promise<void> {
    this.runsCsv?.discard();
    await this.opened?.runner.close();
    this.opened?.lock.release();
    if (this.setup.out === undefined) rmSync(this.folder, { recursive: true, force: true });
  }

  /** Only once the first round is known to be valid, so that a study which is refused leaves nothing behind. */
  private open(): Opened {
    const { record, base, out, takeFolder, openRunner, onStart } = this.setup;
    const lock = takeFolder(this.folder);
    try {
      const names = record.ranges.map(({ name }) => name);
      if (out !== undefined) this.runsCsv = new RunsCsv(out, names, base);
      onStart?.(record);
      return { lock, runner: openRunner(this.folder) };
    } catch (error) {
      lock.release();
      throw error;
    }
  }
}

/** A round of one trial stops by a rule. Whatever rule that was when its runs were recorded, none of them is dropped. */
function keepingItsRuns(journal: Journal): Journal {
  const { folder, plan } = journal;
  if (!plan.stopRule) return journal;
  let fewest = 0;
  for (const { entry } of journal.lines()) fewest = entry?.replicates.at(-1) ?? fewest;
  const replicateBounds = [{ fewest, most: plan.record.replicates }];
  return new Journal(folder, { ...plan, record: { ...plan.record, replicateBounds } });
}
