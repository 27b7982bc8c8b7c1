import { unknownMetric } from '../plan/errors';
import type { CheckedPlan } from '../plan/plan';
import { positionOfRun, runAtPosition } from '../plan/run-order';
import { cellsOf, marksOf, metricOf, type Entry, type Outcome, type Work } from '../run/outcome';
import { FEWEST_RUNS, precisionRule, type StopRule } from '../statistics/stop-rule';
import { Tally } from '../statistics/tally';

/** A study may stop its points by a rule of its own, in place of that of `precision`. */
export interface ScheduledPlan extends CheckedPlan {
  readonly stopRule?: StopRule | undefined;
}

/** How far a sweep or a study has come. */
export interface Progress {
  /** Runs recorded, those before a resume too. */
  readonly runs: number;
  /** Unknown while a stop rule decides. */
  readonly total: number | undefined;
  /** From 0 to 1. Under a stop rule, it counts finished points. */
  readonly fraction: number;
}

/** The order of a sweep's runs: which to hand out next, and which must be recorded next. */
export class Schedule {
  /** No run is handed out from this position on. */
  pauseAt = Infinity;
  private nextToHandOut = 0;
  private nextToRecord = 0;
  private readonly end: number;
  private runs = 0;
  private readonly rule: StopRule | undefined;
  /** The stop rule's metric, at the point that was recorded last. */
  private tally: Tally;
  private hasSeenMetric = false;

  constructor(readonly plan: ScheduledPlan) {
    const { record, points, stopRule } = plan;
    this.rule = stopRule ?? (record.precision && precisionRule(record.precision, record.minReplicates));
    this.tally = new Tally(record);
    const last = positionOfRun(record, points.length - 1, record.replicates);
    this.end = this.pointAt(last) < points.length ? last + 1 : last;
  }

  /** That of the run to be recorded next. */
  get position(): number {
    return this.nextToRecord;
  }

  get isFinished(): boolean {
    return this.nextToRecord >= this.end;
  }

  get isPaused(): boolean {
    return this.isFinished || this.nextToRecord >= this.pauseAt;
  }

  get progress(): Progress {
    const { runs, position, end } = this;
    if (!this.rule) return { runs, total: end, fraction: this.isFinished ? 1 : position / end };
    return { runs, total: undefined, fraction: this.pointAt(position) / this.plan.points.length };
  }

  /** The most runs that one batch should hold. Under a stop rule, runs past the stop are wasted. */
  get largestBatch(): number {
    if (!this.rule) return Infinity;
    const runsAtPoint = this.nextToRecord % this.plan.record.replicates;
    return Math.max(FEWEST_RUNS / 2, Math.floor(runsAtPoint / 4));
  }

  /** Hands out up to `count` more runs. */
  take(count: number): Work[] {
    const start = Math.max(this.nextToHandOut, this.nextToRecord);
    const stop = Math.min(start + count, this.end, this.pauseAt);
    const work: { point: number; replicates: number[] }[] = [];
    for (let position = start; position < stop; position++) {
      const { point, replicate } = runAtPosition(this.plan.record, position);
      if (work.at(-1)?.point !== point) work.push({ point, replicates: [] });
      work.at(-1)!.replicates.push(replicate);
    }
    this.nextToHandOut = Math.max(start, stop);
    return work;
  }

  /** Whether a point's runs are no longer wanted. */
  hasPassed(point: number): boolean {
    return this.isFinished || point < this.pointAt(this.nextToRecord);
  }

  /** Records an entry's runs, as far as they are the ones that come next. Gives how many that was. */
  record({ point, replicates, outcomes }: Entry): number {
    const { record } = this.plan;
    let count = 0;
    while (count < outcomes.length && !this.isFinished) {
      const next = runAtPosition(record, this.nextToRecord);
      if (point !== next.point || replicates[count] !== next.replicate) break;
      const stops = this.rule && this.stopsPoint(this.rule, outcomes[count]!, point, next.replicate);
      this.nextToRecord = stops ? positionOfRun(record, point + 1, 1) : this.nextToRecord + 1;
      count++;
    }
    this.runs += count;
    return count;
  }

  /** Whether this run is the last that its point needs. */
  private stopsPoint(rule: StopRule, outcome: Outcome, point: number, replicate: number): boolean {
    if (replicate === 1) this.tally = new Tally(this.plan.record);
    if (marksOf(outcome)?.noDice) this.tally.ruleOutChance();
    this.addToTally(outcome, rule.metric);
    const bounds = this.plan.record.replicateBounds?.[point];
    if (bounds && replicate < bounds.fewest) return false;
    return replicate === bounds?.most || rule.isEnough(this.tally, replicate);
  }

  /** Throws `INVALID_PLAN` if the first runs of a function show that it has no such metric. */
  private addToTally(outcome: Outcome, metric: string): void {
    const value = metricOf(outcome, metric, this.plan.metrics);
    if (typeof value === 'number' || typeof value === 'boolean') {
      this.tally.add(value);
      this.hasSeenMetric = true;
      return;
    }
    if (this.hasSeenMetric || typeof outcome === 'string' || value === '') return;
    const names = this.plan.metrics ?? Object.keys(cellsOf(outcome)!);
    throw unknownMetric(
      metric,
      names.filter((name) => name !== metric),
    );
  }

  private pointAt(position: number): number {
    return runAtPosition(this.plan.record, position).point;
  }
}
