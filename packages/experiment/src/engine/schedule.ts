import { unknownMetric } from '../plan/check-plan';
import type { CheckedPlan } from '../plan/plan';
import { runOfShard } from '../plan/shards';
import { metricOf, type Entry } from '../results/row';
import { Tally } from '../results/tally';
import { cellsOf, type Outcome } from './batch';
import { FEWEST_RUNS, precisionRule, type StopRule } from './stop-rule';

export interface Work {
  readonly point: number;
  readonly replicates: readonly number[];
}

/** The order of a sweep's runs: which to hand out next, and which must be recorded next. */
export class Schedule {
  /** Runs recorded. */
  done = 0;
  /** The stop rule's metric, at the point that was recorded last. */
  private tally: Tally;
  /** No run is handed out from this place on. */
  pause = Infinity;
  /** Places in this sweep's own sequence. For a shard, a place is a block; otherwise it is a run's number. */
  private handed = 0;
  private recorded = 0;
  private readonly end: number;
  private sawMetric = false;
  private readonly rule: StopRule | undefined;

  constructor(private readonly plan: CheckedPlan) {
    this.rule = plan.rule ?? (plan.record.precision && precisionRule(plan.record.precision));
    this.tally = new Tally(plan.record);
    const runs = plan.points.length * plan.record.replicates;
    const blocks = Math.ceil(runs / (plan.record.shard?.count ?? 1));
    this.end = this.runAt(blocks - 1) < runs ? blocks : blocks - 1;
  }

  get finished(): boolean {
    return this.recorded >= this.end;
  }

  get paused(): boolean {
    return this.finished || this.recorded >= this.pause;
  }

  /** The place of the run to be recorded next. */
  get position(): number {
    return this.recorded;
  }

  /** Unknown while a stop rule decides. */
  get total(): number | undefined {
    return this.rule ? undefined : this.end;
  }

  /** From 0 to 1. Under a stop rule, it counts finished points. */
  get fraction(): number {
    if (this.finished) return 1;
    return this.rule ? this.pointAt(this.recorded) / this.plan.points.length : this.recorded / this.end;
  }

  /** The most runs that one batch should hold. Under a stop rule, runs past the stop are wasted. */
  get largestBatch(): number {
    return this.rule
      ? Math.max(FEWEST_RUNS / 2, (this.recorded % this.plan.record.replicates) >> 2)
      : Infinity;
  }

  /** Hands out up to `count` more runs. */
  take(count: number): Work[] {
    const work: { point: number; replicates: number[] }[] = [];
    this.handed = Math.max(this.handed, this.recorded);
    for (; count > 0 && this.handed < Math.min(this.end, this.pause); count--) {
      const [point, replicate] = this.locate(this.handed++);
      if (work.at(-1)?.point !== point) work.push({ point, replicates: [] });
      work.at(-1)!.replicates.push(replicate);
    }
    return work;
  }

  placeOf(point: number, replicate: number): number {
    const { replicates, shard } = this.plan.record;
    return Math.floor((point * replicates + replicate - 1) / (shard?.count ?? 1));
  }

  /** Whether a point's runs are no longer wanted. */
  hasPassed(point: number): boolean {
    return this.finished || point < this.pointAt(this.recorded);
  }

  /** Records outcomes, as far as they are the ones that come next. Gives how many that was. */
  record([point, replicates, outcomes]: Entry): number {
    let count = 0;
    for (; count < outcomes.length && !this.finished; count++) {
      const [nextPoint, replicate] = this.locate(this.recorded);
      if (point !== nextPoint || replicate !== replicates[count]) break;
      const stops = this.rule && this.weigh(this.rule, outcomes[count]!, point, replicate);
      this.recorded = stops ? (point + 1) * this.plan.record.replicates : this.recorded + 1;
    }
    this.done += count;
    return count;
  }

  private weigh(rule: StopRule, outcome: Outcome, point: number, replicate: number): boolean {
    const value = metricOf(outcome, rule.metric, this.plan.metrics);
    if (replicate === 1) this.tally = new Tally(this.plan.record);
    if (value !== undefined && typeof value !== 'string') {
      this.tally.add(value);
      this.sawMetric = true;
    } else if (typeof outcome !== 'string' && value !== '' && !this.sawMetric) {
      const names = this.plan.metrics ?? Object.keys(cellsOf(outcome)!);
      throw unknownMetric(
        rule.metric,
        names.filter((name) => name !== rule.metric),
      );
    }
    const bounds = this.plan.record.replicateBounds?.[point];
    if (bounds && replicate < bounds.fewest) return false;
    return replicate === bounds?.most || rule.isEnough(this.tally, replicate);
  }

  private runAt(place: number): number {
    const { shard } = this.plan.record;
    return shard ? runOfShard(place, shard.index, shard.count) : place;
  }

  private pointAt(place: number): number {
    return this.locate(place)[0];
  }

  private locate(place: number): [point: number, replicate: number] {
    const [run, { replicates }] = [this.runAt(place), this.plan.record];
    return [Math.floor(run / replicates), (run % replicates) + 1];
  }
}
