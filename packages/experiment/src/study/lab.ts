import { Rng, SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import type { Outcome, Runner } from '../engine/batch';
import { execute } from '../engine/execute';
import { RepeatCheck } from '../engine/repeat-check';
import { runTheRest } from '../engine/run-the-rest';
import { Schedule } from '../engine/schedule';
import type { StopRule } from '../engine/stop-rule';
import { readEntries } from '../folder/journal';
import type { Lock } from '../folder/lock';
import { catchUp } from '../folder/recover';
import type { Library } from '../plan/library';
import type { CheckedPlan, Reading } from '../plan/plan';
import { readPoints } from '../plan/points';
import { pointKey, runSeed } from '../plan/run-seed';
import { metricOf, type Entry } from '../results/row';
import { Tally } from '../results/tally';
import type { StudyOptions } from './options';
import type { StudyRecord } from './record';
import type { Round, Trial, Tried } from './round';
import { RunsFile } from './runs-file';
import { Space } from './space';
import { enterRound } from './study-folder';

/** What a lab is given. The last two are asked for only at the first run. */
export interface Bench {
  readonly record: StudyRecord;
  readonly base: CheckedPlan;
  readonly library: Library;
  readonly options: StudyOptions;
  readonly openRunner: () => Runner;
  /** Nothing without a folder. */
  readonly enter: () => Lock | undefined;
}

/**
 * Runs some points so many times each, round after round, on one set of threads or one queue. A method that asks
 * only the lab is resumed by starting it again: the rounds that are in the folder are read, and not run.
 */
export class Lab {
  readonly space: Space;
  readonly seed: string;
  /** So far. */
  runs = 0;
  private rounds = 0;
  private runner: Runner | undefined;
  private folder: { readonly lock: Lock; readonly file: RunsFile } | undefined;

  constructor(private readonly bench: Bench) {
    this.space = new Space(bench.record.ranges);
    this.seed = bench.record.plan.seed;
  }

  /** The plan that every round shares. */
  get base(): CheckedPlan {
    return this.bench.base;
  }

  /** Dice of the method's own. */
  rng(purpose: string): Rng {
    return new Rng(this.seed, purpose);
  }

  /** The same words give the same seeds, and other words others. */
  keyOf(purpose: string): string {
    return pointKey(`${this.seed} ${purpose}`, {});
  }

  tallyOf({ outcomes }: Tried, metric: string): Tally {
    const tally = new Tally(this.bench.base.record);
    for (const outcome of outcomes) {
      const value = this.valueOf(outcome, metric);
      if (value !== undefined) tally.add(value);
    }
    return tally;
  }

  /** Nothing for an empty cell. */
  valueOf(outcome: Outcome, metric: string): number | boolean | undefined {
    const value = metricOf(outcome, metric, this.bench.base.metrics);
    return typeof value === 'string' ? undefined : value;
  }

  /** What the model makes of each point. One that it refuses has a `fault`. */
  async read(points: readonly (readonly number[])[]): Promise<Reading> {
    const { base, library } = this.bench;
    const choices = points.map((values) => ({ preset: undefined, params: this.space.named(values) }));
    return readPoints(base.record, await library.findModel(base.record.model), library, choices);
  }

  /** Those that break no rule between parameters. */
  async valid<Point extends Pick<Trial, 'values'>>(points: readonly Point[]): Promise<Point[]> {
    const read = await this.read(points.map(({ values }) => values));
    return points.filter((_, index) => read.points[index]!.fault === undefined);
  }

  /** Throws `INVALID_PARAM` if the model refuses one of them. */
  async requireAllowed(points: readonly (readonly number[])[]): Promise<Reading> {
    const reading = await this.read(points);
    const index = reading.points.findIndex(({ fault }) => fault !== undefined);
    if (index < 0) return reading;
    const [point, advice] = [this.space.describe(points[index]!), 'Narrow the ranges to what it allows.'];
    throw new SimsError(
      'INVALID_PARAM',
      `The model refuses ${point}: ${reading.points[index]!.fault!} ${advice}`,
    );
  }

  /** Throws `INVALID_PARAM` if the model refuses a point, `RUN_FAILED` if a run fails, and the reason of `signal`. */
  async run(
    given: Round,
    { rule, isAll = false }: { readonly rule?: StopRule; readonly isAll?: boolean } = {},
  ): Promise<Tried[]> {
    const { options, library } = this.bench;
    const { signal, out } = options;
    let plan = await this.planOf(given, rule);
    if (this.rounds++ === 0) this.begin();
    const { folder, round } =
      out === undefined ? { folder: undefined, round: given } : enterRound(out, this.rounds, given);
    if (round !== given) plan = await this.planOf(round, rule);

    const tried = round.trials.map((trial) => ({ ...trial, outcomes: [] as Outcome[] }));
    const runner = (): Runner => (this.runner ??= this.bench.openRunner());
    const check = this.rounds === 1 ? RepeatCheck.of(plan, runner, library.pool.warn) : undefined;
    const before = this.runs;
    const report = (runs: number): void => {
      const total = isAll ? tried.length * round.replicates : undefined;
      options.onProgress?.({ runs: before + runs, total, fraction: total ? runs / total : 0 });
    };
    const take = (entry: Entry): void => {
      this.requireSuccess(round, entry);
      for (const outcome of entry[2]) tried[entry[0]]!.outcomes.push(outcome);
      this.runs += entry[2].length;
    };
    if (folder === undefined) {
      const keep = (entry: Entry): void => {
        take(entry);
        check?.note(entry);
        report(this.runs - before);
      };
      await execute(plan, new Schedule(plan), runner(), keep, signal);
    } else {
      const onKept = (entry: Entry): void => {
        this.requireSuccess(round, entry);
        check?.note(entry);
      };
      const job = { plan, folder, lock: this.folder!.lock, signal, warn: library.pool.warn, runner, onKept };
      await runTheRest(
        { ...job, onProgress: ({ runs }) => report(runs) },
        await catchUp(plan, folder, signal),
      );
      signal?.throwIfAborted();
      for (const entry of readEntries(folder, plan)) take(entry);
      this.folder!.file.add(this.rounds, tried);
    }
    signal?.throwIfAborted();
    await check?.finish();
    return tried;
  }

  /** `finish` writes what else belongs in the folder, and is left out if the study did not end. */
  async close(finish?: () => void): Promise<void> {
    try {
      if (finish) this.folder?.file.commit();
      finish?.();
    } finally {
      this.folder?.file.discard();
      this.folder?.lock.release();
      await this.runner?.close();
    }
  }

  private begin(): void {
    const { record, base, options, enter } = this.bench;
    const lock = enter();
    const names = record.ranges.map(({ name }) => name);
    this.folder = lock && { lock, file: new RunsFile(options.out!, names, base.metrics) };
    options.onStart?.(record);
  }

  private async planOf({ trials, replicates }: Round, rule: StopRule | undefined): Promise<CheckedPlan> {
    const { base } = this.bench;
    const reading = await this.requireAllowed(trials.map(({ values }) => values));
    const { policy } = base.record;
    const points = trials.map((trial, index) => ({
      ...trial,
      params: reading.points[index]!.params,
      policy,
    }));
    const record = { ...base.record, replicates, precision: rule && base.record.precision };
    return { ...base, record, points, reading, rule };
  }

  private requireSuccess({ trials }: Round, [point, replicates, outcomes]: Entry): void {
    const failed = outcomes.findIndex((outcome) => typeof outcome === 'string');
    if (failed < 0) return;
    const { key, values } = trials[point]!;
    const run = `${this.space.describe(values)}, seed ${quote(runSeed(key, replicates[failed]!))}`;
    throw new SimsError('RUN_FAILED', `A run failed at ${run}: ${outcomes[failed] as string}`);
  }
}
