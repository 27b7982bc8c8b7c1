import { batchOf, countRuns, splitWork, type Runner } from '../run/batch';
import { firstRunsOf, type Entry, type Outcome, type Work } from '../run/outcome';
import { BatchSize } from './batch-size';
import type { Schedule } from './schedule';

/** Times the runner's capacity. It bounds what waits in memory behind a slow batch, and what a crash can cost. */
const LOOKAHEAD = 4;
/** A batch is cut short once it has taken this many times as long as it should. */
const MOST_OVERRUN = 4;
/** Runs past a point's last may never end. But a worker is dear to replace, so they get this long. */
const UNWANTED_MILLISECONDS = 1000;

/**
 * Runs a schedule to its end or its pause, and yields the entries strictly in plan order, some at a time. Batches
 * finish in any order, but none of that shows. If `signal` aborts, it throws the signal's reason.
 */
export async function* runSchedule(
  schedule: Schedule,
  runner: Runner,
  signal?: AbortSignal,
): AsyncGenerator<Entry[], void> {
  const dispatcher = new Dispatcher(schedule, runner);
  signal?.addEventListener('abort', dispatcher.wake);
  try {
    while (!schedule.isPaused) {
      signal?.throwIfAborted();
      dispatcher.sendBatches();
      await dispatcher.nextChange();
      const entries = dispatcher.takeFinished();
      if (entries.length > 0) yield entries;
      signal?.throwIfAborted();
      dispatcher.throwIfFailed();
    }
  } finally {
    signal?.removeEventListener('abort', dispatcher.wake);
  }
}

/** Runs that follow each other in the plan: not yet sent, under way, or done and waiting for those before them. */
interface Job {
  work: readonly Work[];
  /** It has one once it is sent. */
  cancel?: AbortController;
  outcomes?: readonly Outcome[];
}

/** Keeps a runner busy with a schedule's runs. */
class Dispatcher {
  /** In plan order. */
  private jobs: Job[] = [];
  private underWay = 0;
  private readonly size: BatchSize;
  private readonly failures: unknown[] = [];
  private hasChanged = false;
  private onChange: (() => void) | undefined;

  constructor(
    private readonly schedule: Schedule,
    private readonly runner: Runner,
  ) {
    this.size = new BatchSize(runner.batchMilliseconds);
  }

  readonly wake = (): void => {
    this.hasChanged = true;
    this.onChange?.();
  };

  async nextChange(): Promise<void> {
    if (!this.hasChanged)
      await new Promise<void>((resolve) => {
        this.onChange = resolve;
      });
    this.hasChanged = false;
  }

  sendBatches(): void {
    const { capacity } = this.runner;
    for (let index = 0; this.underWay < capacity && index < LOOKAHEAD * capacity; index++) {
      const runs = Math.min(this.size.runs, this.schedule.largestBatch);
      if (index === this.jobs.length) {
        const work = this.schedule.take(runs);
        if (work.length === 0) return;
        this.jobs.push({ work });
      }
      const job = this.jobs[index]!;
      if (job.cancel) continue;
      this.cut(job, runs);
      void this.send(job);
    }
  }

  /** Records the jobs that are done, up to the first that is not. */
  takeFinished(): Entry[] {
    const entries: Entry[] = [];
    while (this.jobs[0]?.outcomes) {
      for (const entry of entriesOf(this.jobs.shift()!)) {
        const wanted = this.schedule.record(entry);
        if (wanted > 0) entries.push(firstRunsOf(entry, wanted));
      }
      this.dropUnwanted();
    }
    return entries;
  }

  throwIfFailed(): void {
    if (this.failures.length > 0) throw this.failures[0];
  }

  private async send(job: Job): Promise<void> {
    job.cancel = new AbortController();
    const { signal } = job.cancel;
    this.underWay++;
    try {
      const batch = batchOf(this.schedule.plan, job.work, MOST_OVERRUN * this.size.milliseconds);
      const result = await this.runner.run(batch, signal);
      this.size.learnFrom(result);
      if (this.jobs.includes(job)) this.cut(job, result.outcomes.length);
      job.outcomes = result.outcomes;
    } catch (error) {
      if (!signal.aborted) this.failures.push(error);
    } finally {
      this.underWay--;
      this.wake();
    }
  }

  /** What lies past `count` runs becomes a job of its own, still to be sent. */
  private cut(job: Job, count: number): void {
    if (count >= countRuns(job.work)) return;
    const [first, rest] = splitWork(job.work, count);
    job.work = first;
    this.jobs.splice(this.jobs.indexOf(job) + 1, 0, { work: rest });
  }

  /** A stop rule may have ended a point whose later runs are already handed out. */
  private dropUnwanted(): void {
    const isWanted = ({ work }: Job): boolean => !this.schedule.hasPassed(work.at(-1)!.point);
    for (const { cancel, outcomes } of this.jobs.filter((job) => !isWanted(job)))
      if (cancel && !outcomes)
        AbortSignal.timeout(UNWANTED_MILLISECONDS).addEventListener('abort', () => cancel.abort());
    this.jobs = this.jobs.filter(isWanted);
  }
}

function* entriesOf({ work, outcomes = [] }: Job): Generator<Entry> {
  let start = 0;
  for (const { point, replicates } of work) {
    const end = start + replicates.length;
    yield { point, replicates, outcomes: outcomes.slice(start, end) };
    start = end;
  }
}
