import type { Model } from '@sims/core';
import { invalidArgument, quote } from '@sims/core/internal';
import { invalidPlan } from './plan/errors';
import { isWholeBetween } from './plan/option-types';
import type { CheckedPlan, Plan, Point } from './plan/plan';
import { runSeed } from './plan/seeds';
import { checkNewPlan } from './prepare/check-new-plan';
import { resolvePlan } from './prepare/resolve-plan';
import { batchOf } from './run/batch';
import { LocalHost } from './run/local-host';
import type { ModelFunction } from './run/model-info';
import type { Entry, Outcome, Work } from './run/outcome';
import { runSchedule } from './schedule/run-schedule';
import { Schedule } from './schedule/schedule';
import { EventLoop } from './statistics/event-loop';
import { summarize } from './statistics/summarize';
import type { Sweep } from './sweep/sweep';

/** Nothing can stop a run that takes too long, so there is no `timeout`. */
export type PortablePlan = Omit<Plan, 'model' | 'timeout' | 'note'>;

/** A sweep whose runs are the caller's to do: all at once, or some in each worker of a page. */
export interface PreparedSweep {
  readonly points: readonly Point[];
  /** `point` is an index into `points`, and replicates count from 1. */
  seedOf(point: number, replicate: number): string;
  /** Does some runs of one point. The entry is plain JSON. */
  run(point: number, replicates: readonly number[]): Promise<Entry>;
  /** Does the plan's runs in order, and stops a point where `precision` says. */
  runAll(signal?: AbortSignal): AsyncIterable<Entry>;
  /** The statistics of the runs that have been done, in any order, and the text of each CSV file by its name. */
  summarize(
    entries: AsyncIterable<Entry> | Iterable<Entry>,
  ): Promise<Omit<Sweep, 'folder'> & { readonly csv: Record<string, string> }>;
}

/** Checks a plan as `runSweep` does. Its seeds, runs and statistics are those that `runSweep` gives. */
export async function prepareSweep(
  model: Model | ModelFunction,
  given: PortablePlan,
): Promise<PreparedSweep> {
  const host = new LocalHost(model);
  const name = typeof model === 'function' ? 'function' : model.id;
  const record = await resolvePlan({ ...given, model: name }, host);
  if (record.timeout !== undefined) throw invalidPlan('timeout needs runSweep: only that can stop a run.');
  const plan = await checkNewPlan(record, host);

  return {
    points: plan.points,
    seedOf(point, replicate) {
      requireRuns(plan, { point, replicates: [replicate] });
      return runSeed(plan.points[point]!.key, replicate);
    },
    async run(point, replicates) {
      requireRuns(plan, { point, replicates });
      const { outcomes } = await host.run(batchOf(plan, [{ point, replicates }], Infinity));
      return { point, replicates, outcomes };
    },
    async *runAll(signal) {
      const eventLoop = new EventLoop(signal);
      for await (const entries of runSchedule(new Schedule(plan), host, signal)) {
        yield* entries;
        if (eventLoop.needsTurn) await eventLoop.giveTurn();
      }
    },
    async summarize(unordered) {
      const entries = await inPlanOrder(plan, unordered);
      let csv: Record<string, string> = {};
      const write = (file: string, text: string): void => {
        csv[file] = (csv[file] ?? '') + text;
      };
      const erase = (): void => {
        csv = {};
      };
      const summary = await summarize(plan, entries, { reread: () => entries, write, erase });
      const { schema, stepName = 'step' } = plan.resolution;
      return { ...summary, record, schema, stepName, csv };
    },
  };
}

function requireRuns({ points }: CheckedPlan, { point, replicates }: Work): void {
  if (!isWholeBetween(point, 0, points.length - 1))
    throw invalidArgument(`The points are 0 to ${points.length - 1}, and ${quote(point)} is none.`);
  if (!replicates.every((replicate) => isWholeBetween(replicate, 1, Infinity)))
    throw invalidArgument('A replicate is a whole number of 1 or more.');
}

/** One entry for each point. A run that comes twice counts once. */
async function inPlanOrder(
  plan: CheckedPlan,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
): Promise<Entry[]> {
  const byPoint = plan.points.map(() => new Map<number, Outcome>());
  for await (const entry of entries) {
    requireRuns(plan, entry);
    entry.replicates.forEach((replicate, index) =>
      byPoint[entry.point]!.set(replicate, entry.outcomes[index]!),
    );
  }
  return byPoint.map((runs, point) => {
    const replicates = [...runs.keys()].sort((first, second) => first - second);
    return { point, replicates, outcomes: replicates.map((replicate) => runs.get(replicate)!) };
  });
}
