import { Rng, SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import type { CheckedPlan, Resolution } from '../plan/plan';
import { pointKey, runSeed } from '../plan/seeds';
import { resolvePoints } from '../prepare/check-plan';
import type { ModelHost } from '../run/model-host';
import { marksOf, metricOf, type Entry, type Outcome } from '../run/outcome';
import type { ScheduledPlan } from '../schedule/schedule';
import type { StopRule } from '../statistics/stop-rule';
import { Tally } from '../statistics/tally';
import type { StudyRecord } from './record';
import type { Round, Trial, TrialResult } from './round';
import type { Rounds } from './rounds';
import { Space } from './space';

/**
 * Runs the model at the points that a study's method chooses, round after round. A method that goes only through
 * it is resumed by starting it again: the rounds that are in the folder are read, and not run.
 */
export class Evaluator {
  readonly space: Space;
  readonly seed: string;

  /** `base` is the plan that every round shares. */
  constructor(
    record: StudyRecord,
    readonly base: CheckedPlan,
    private readonly host: ModelHost,
    private readonly rounds: Rounds,
  ) {
    this.space = new Space(record.ranges);
    this.seed = record.plan.seed;
  }

  /** So far. */
  get runs(): number {
    return this.rounds.runs;
  }

  /** Dice of the method's own. */
  rng(purpose: string): Rng {
    return new Rng(this.seed, purpose);
  }

  /** The same words give the same seeds, and other words others. */
  keyOf(purpose: string): string {
    return pointKey(`${this.seed} ${purpose}`, {});
  }

  tallyOf({ outcomes }: TrialResult, metric: string): Tally {
    const tally = new Tally(this.base.record);
    for (const outcome of outcomes) {
      if (marksOf(outcome)?.noDice) tally.ruleOutChance();
      const value = this.valueOf(outcome, metric);
      if (value !== undefined) tally.add(value);
    }
    return tally;
  }

  /** Nothing for an empty cell. */
  valueOf(outcome: Outcome, metric: string): number | boolean | undefined {
    const value = metricOf(outcome, metric, this.base.metrics);
    return typeof value === 'string' ? undefined : value;
  }

  /** What the model makes of each point. One that it refuses has a `refusal`. */
  resolve(points: readonly Pick<Trial, 'values'>[]): Promise<Resolution> {
    const variations = points.map(({ values }) => ({ params: this.space.named(values) }));
    return resolvePoints(this.base.record, this.host, variations);
  }

  /** Those that break no rule between parameters. */
  async allowed<Candidate extends Pick<Trial, 'values'>>(
    candidates: readonly Candidate[],
  ): Promise<Candidate[]> {
    const { points } = await this.resolve(candidates);
    return candidates.filter((_, index) => points[index]!.refusal === undefined);
  }

  /** Throws `INVALID_PARAM` if the model refuses one of them. */
  async requireAllowed(points: readonly Pick<Trial, 'values'>[]): Promise<Resolution> {
    const resolution = await this.resolve(points);
    for (const [index, { refusal }] of resolution.points.entries()) {
      if (refusal === undefined) continue;
      const point = this.space.describe(points[index]!.values);
      throw new SimsError(
        'INVALID_PARAM',
        `The model refuses ${point}: ${refusal} Narrow the ranges to what it allows.`,
      );
    }
    return resolution;
  }

  /** Throws `INVALID_PARAM` if the model refuses a point, `RUN_FAILED` if a run fails, and the reason of `signal`. */
  async run(
    given: Round,
    { stopRule, isOnlyRound = false }: { stopRule?: StopRule; isOnlyRound?: boolean } = {},
  ): Promise<TrialResult[]> {
    const givenPlan = await this.planOf(given, stopRule);
    const round = this.rounds.begin(given);
    const plan = round === given ? givenPlan : await this.planOf(round, stopRule);

    const total = isOnlyRound ? round.trials.length * round.replicates : undefined;
    const results = round.trials.map((trial) => ({ ...trial, outcomes: [] as Outcome[] }));
    for await (const entry of this.rounds.entries(plan, total)) {
      const result = results[entry.point]!;
      this.requireSuccess(result, entry);
      for (const outcome of entry.outcomes) result.outcomes.push(outcome);
    }
    this.rounds.end(results);
    return results;
  }

  private async planOf(
    { trials, replicates }: Round,
    stopRule: StopRule | undefined,
  ): Promise<ScheduledPlan> {
    const { record, metrics } = this.base;
    const resolution = await this.requireAllowed(trials);
    const points = trials.map((trial, index) => ({
      ...trial,
      params: resolution.points[index]!.params,
      policy: record.policy,
      playerPolicies: record.playerPolicies,
    }));
    const precision = stopRule && record.precision;
    return { record: { ...record, replicates, precision }, points, resolution, metrics, stopRule };
  }

  private requireSuccess({ key, values }: Trial, { replicates, outcomes }: Entry): void {
    const failed = outcomes.findIndex((outcome) => typeof outcome === 'string');
    if (failed < 0) return;
    const run = `${this.space.describe(values)}, seed ${quote(runSeed(key, replicates[failed]!))}`;
    throw new SimsError('RUN_FAILED', `A run failed at ${run}: ${outcomes[failed] as string}`);
  }
}
