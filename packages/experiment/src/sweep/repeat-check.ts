import { SimsError } from '@sims/core';
import type { Journal } from '../folder/journal';
import type { JournalScan } from '../folder/scan-journal';
import type { CheckedPlan, PlanRecord } from '../plan/plan';
import type { PoolHost } from '../pool/pool-host';
import { findChange, findMismatch } from '../pool/redo-runs';
import { MOST_OVERRUN, TRIAL_MILLISECONDS } from '../pool/trial-runs';
import type { Entry } from '../run/outcome';
import { EventLoop } from '../statistics/event-loop';
import { RunSample } from './run-sample';

/** For the recorded runs that a sweep is to build on, in all. */
const RECORDED_MILLISECONDS = 1000;
/** Of a long sweep's time, for the check at its end. */
const SHARE_OF_TIME = 1 / 50;

/** Keeps the runs of two programs out of one sweep or study, and tells of a model that depends on more than its seed. */
export class RepeatCheck {
  private readonly isNeeded: boolean;
  private readonly sample = new RunSample();
  private readonly start = performance.now();
  private addsRuns = false;
  private hasWarned = false;

  constructor(
    record: PlanRecord,
    private readonly host: PoolHost,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.isNeeded = !host.alwaysRepeats(record);
  }

  /** Throws `INVALID_MODEL` unless the model still gives the runs of other folders, under `plan` or their own. */
  async beforeUsing(journals: readonly Journal[], plan?: CheckedPlan): Promise<void> {
    if (!this.isNeeded) return;
    const milliseconds = Math.max(TRIAL_MILLISECONDS, RECORDED_MILLISECONDS / journals.length);
    for (const journal of journals) {
      const sample = new RunSample();
      await this.fill(sample, journal, plan ?? journal.plan);
      await this.requireSame(sample, journal.folder, milliseconds);
    }
  }

  /** The same for a journal that is to be completed, and for the entries that have passed. It checks only once. */
  async beforeCompleting(journal: Journal, scan: JournalScan, folder = journal.folder): Promise<void> {
    const isComplete = scan.schedule.isFinished && scan.damagedLine === undefined;
    if (!this.isNeeded || isComplete || this.addsRuns) return;
    this.addsRuns = true;
    await this.fill(this.sample, journal, journal.plan);
    await this.requireSame(this.sample, folder, RECORDED_MILLISECONDS);
  }

  /** Passes entries on, and keeps a sample of their runs. */
  async *sampling(entries: AsyncIterable<Entry>, plan: CheckedPlan): AsyncGenerator<Entry, void> {
    for await (const entry of entries) {
      if (this.isNeeded) this.sample.add(plan, entry);
      yield entry;
    }
  }

  /** Warns if runs were added, and one of the sample differs when it is done again. */
  async afterLastRun(): Promise<void> {
    if (!this.addsRuns || this.hasWarned) return;
    const milliseconds = Math.max(TRIAL_MILLISECONDS, SHARE_OF_TIME * (performance.now() - this.start));
    const recorded = this.sample.recorded(milliseconds);
    if (!recorded) return;
    const deadline = AbortSignal.timeout(Math.ceil(2 * MOST_OVERRUN * milliseconds));
    try {
      const evidence = await findMismatch(recorded, this.host, deadline);
      if (evidence) this.warn(evidence);
    } catch (error) {
      // The runs are done, and stay good even if the module has been edited since.
      if (!deadline.aborted && !(error instanceof SimsError)) throw error;
    }
  }

  private async fill(sample: RunSample, journal: Journal, plan: CheckedPlan): Promise<void> {
    const eventLoop = new EventLoop(this.signal);
    for (const { entry } of journal.lines()) {
      if (entry) sample.add(plan, entry);
      if (eventLoop.needsTurn) await eventLoop.giveTurn();
    }
  }

  private async requireSame(sample: RunSample, folder: string, milliseconds: number): Promise<void> {
    const recorded = sample.recorded(milliseconds);
    const finding = recorded && (await findChange(recorded, this.host));
    if (!finding) return;
    if (finding.hasChanged)
      throw new SimsError(
        'INVALID_MODEL',
        `The model no longer gives the runs in ${folder}. ${finding.evidence} Something that it depends on differs, such as a file that it reads, a package or a setting. Restore that, or start afresh in a new folder.`,
      );
    this.warn(finding.evidence);
  }

  private warn(evidence: string): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.host.pool.warn(
      `The model does not repeat, so the same seed will give other results. ${evidence} Take all chance from rng, not Math.random or a clock, keep no state in a module, and change no file that it reads while it runs.`,
    );
  }
}
