import type { CheckedPlan } from '../plan/plan';
import { argumentsOf } from '../plan/plain-params';
import { rowStartOf } from '../results/csv';
import type { Entry } from '../results/row';
import { sizeOf, splitSlices, type Batch, type BatchResult, type Printed, type Runner } from './batch';
import type { Schedule, Work } from './schedule';

const LARGEST_BATCH = 20_000;
/** Each batch costs the coordinator the same. So they lengthen as a sweep goes on, up to this, and a short sweep ends evenly. */
const LONGEST_MILLISECONDS = 500;
const SHARE_OF_TIME = 1 / 20;
/** Times the runner's capacity. It bounds what waits in memory behind a slow batch, and what a crash can cost. */
const LOOKAHEAD = 4;
/** Runs past a point's last may never end. But a thread is dear to replace, so they get this long. */
const UNWANTED_MILLISECONDS = 1000;

/** A stretch of the plan: not yet sent, under way, or done and waiting for those before it. */
interface Stretch {
  work: readonly Work[];
  state: 'waiting' | 'sent' | BatchResult;
  calledOff?: AbortController;
}

/**
 * Runs a schedule to its end or its pause, and gives `keep` the outcomes strictly in plan order. Batches follow
 * the measured speed and finish in any order, but none of that shows. It returns early if `signal` aborts.
 * With `prints`, workers are asked to print what `keep` will write.
 */
export async function execute(
  plan: CheckedPlan,
  schedule: Schedule,
  runner: Runner,
  keep: (entry: Entry, printed?: Printed) => void,
  signal?: AbortSignal,
  prints = false,
): Promise<void> {
  let stretches: Stretch[] = [];
  let underWay = 0;
  let size = 1;
  let wake = (): void => undefined;
  const failures: unknown[] = [];
  const start = performance.now();

  const send = (stretch: Stretch): void => {
    const earned = Math.min(LONGEST_MILLISECONDS, SHARE_OF_TIME * (performance.now() - start));
    const aim = Math.max(runner.batchMilliseconds, earned);
    cut(stretch, Math.min(size, schedule.largestBatch));
    stretch.state = 'sent';
    underWay++;
    const { signal: calledOff } = (stretch.calledOff = new AbortController());
    void runner
      .run(batchOf(plan, stretch.work, 4 * aim, prints), calledOff)
      .then((result) => {
        const { outcomes, milliseconds } = result;
        const fitting = Math.floor((outcomes.length * aim) / Math.max(milliseconds, 0.01));
        size = Math.max(1, Math.min(fitting, 4 * Math.max(outcomes.length, size / 2), LARGEST_BATCH));
        if (stretches.includes(stretch)) cut(stretch, outcomes.length);
        stretch.state = result;
      })
      .catch((error: unknown) => calledOff.aborted || failures.push(error))
      .finally(() => {
        underWay--;
        wake();
      });
  };

  /** What lies past `count` runs becomes a stretch of its own, still to be sent. */
  const cut = (stretch: Stretch, count: number): void => {
    if (count >= sizeOf(stretch.work)) return;
    const [first, rest] = splitSlices(stretch.work, count);
    stretch.work = first;
    stretches.splice(stretches.indexOf(stretch) + 1, 0, { work: rest, state: 'waiting' });
  };

  const fill = (): void => {
    for (let index = 0; underWay < runner.capacity && index < LOOKAHEAD * runner.capacity; index++) {
      if (index === stretches.length) {
        const work = schedule.take(Math.min(size, schedule.largestBatch));
        if (work.length === 0) return;
        stretches.push({ work, state: 'waiting' });
      }
      if (stretches[index]!.state === 'waiting') send(stretches[index]!);
    }
  };

  const drain = (): void => {
    for (let [head] = stretches; typeof head?.state === 'object'; [head] = stretches) {
      let used = 0;
      for (const [index, { point, replicates }] of head.work.entries()) {
        const outcomes = head.state.outcomes.slice(used, (used += replicates.length));
        const count = schedule.record([point, replicates, outcomes]);
        if (count === replicates.length) keep([point, replicates, outcomes], head.state.printed?.[index]);
        else if (count > 0) keep([point, replicates.slice(0, count), outcomes.slice(0, count)]);
      }
      const isWanted = ({ work }: Stretch): boolean => !schedule.hasPassed(work.at(-1)!.point);
      for (const { state, calledOff } of stretches.filter((stretch) => !isWanted(stretch)))
        if (state === 'sent') setTimeout(() => calledOff!.abort(), UNWANTED_MILLISECONDS).unref();
      stretches = stretches.slice(1).filter(isWanted);
    }
  };

  const onAbort = (): void => wake();
  signal?.addEventListener('abort', onAbort);
  try {
    while (!schedule.paused && !signal?.aborted) {
      fill();
      await new Promise<void>((resolve) => (wake = resolve));
      drain();
      if (failures.length > 0 && !signal?.aborted) throw failures[0];
    }
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}

export function batchOf(
  { record, points }: CheckedPlan,
  work: readonly Work[],
  milliseconds: number,
  prints = false,
): Batch {
  const slices = work.map(({ point, replicates }) => {
    const { key, params, policy, values } = points[point]!;
    return {
      point,
      key,
      params: argumentsOf(params, record),
      replicates,
      rowStart: prints ? rowStartOf(values) : undefined,
      policy: policy === undefined ? undefined : record.policies[policy],
    };
  });
  const { model, probes, maxSteps, timeout } = record;
  return {
    model,
    slices,
    metrics: record.metrics,
    probes,
    maxSteps,
    timeout,
    milliseconds,
  };
}
