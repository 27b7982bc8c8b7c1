import { SimsError } from '@sims/core';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { createHash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ModelSource, PlanRecord, PolicySource } from '../plan/plan';
import { mapPolicies } from '../plan/policies';
import { derivedNames } from '../plan/probes';
import type { RecordedRuns } from '../pool/redo-runs';
import { countRuns, type Batch, type BatchResult, type Runner } from '../run/batch';
import type { QueueEvent } from './events';
import {
  announceSweep,
  clearSweep,
  isOutcome,
  mailboxOf,
  parseMessage,
  PREFIX,
  type WorkerMessage,
} from './messages';
import { connect, refusalOf, withDeadline, type Server } from './server';

const TICK_MILLISECONDS = 1000;
/** A worker that has been silent this long has left. */
const ABSENCE_MILLISECONDS = 2500;
const CLOSE_MILLISECONDS = 1000;

/** One that runs, and two on their way there and back. */
const BATCHES_A_PROCESS = 3;
const LEAST_CAPACITY = 4;
/** A job that may have been lost is added again after this many ticks. */
const TICKS_A_RETRY = 2;

interface Pending {
  readonly batch: Batch;
  readonly resolve: (result: BatchResult) => void;
  readonly reject: (error: unknown) => void;
  ticks: number;
}

/**
 * Hands batches to workers through BullMQ. Redis is trusted with nothing: a batch stays here until its
 * result has come, is put back if it vanishes, and counts once however often it is delivered.
 */
export class QueueRunner implements Runner {
  readonly batchMilliseconds = 200;
  private readonly id: string;
  /** It keeps the late results of an earlier coordinator apart from ours. */
  private readonly session = randomBytes(6).toString('hex');
  private readonly redis: Redis;
  private readonly inbox: Redis;
  private readonly queue: Queue<Batch>;
  private readonly pending = new Map<string, Pending>();
  private readonly workers = new Map<string, { processes: number; heard: number }>();
  private readonly stop = new AbortController();
  private readonly ready: Promise<void>;
  private sent = 0;
  private lastProblem: string | undefined;
  private failure: SimsError | undefined;

  constructor(
    private readonly server: Server,
    private readonly record: PlanRecord,
    private readonly reference: RecordedRuns | undefined,
    folder: string,
    private readonly onEvent: (event: QueueEvent) => void,
  ) {
    // A folder always has the same id, so that a resume clears what a killed coordinator left.
    const hash = createHash('sha256').update(`${hostname()} ${resolve(folder)}`);
    this.id = `sweep-${hash.digest('hex').slice(0, 16)}`;
    this.redis = connect(server);
    this.inbox = connect(server);
    this.queue = new Queue<Batch>(this.id, {
      connection: this.redis,
      prefix: PREFIX,
      skipMetasUpdate: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    }).on('error', (error) => this.fail(error));
    this.ready = clearSweep(this.redis, this.id)
      .then(() => this.announce())
      .catch((error: unknown) => this.fail(error));
    void this.ready.then(() =>
      Promise.all([this.repeat(() => this.receive()), this.repeat(() => this.watch())]),
    );
  }

  get capacity(): number {
    return Math.max(LEAST_CAPACITY, BATCHES_A_PROCESS * this.processes);
  }

  run(batch: Batch): Promise<BatchResult> {
    if (this.failure) return Promise.reject(this.failure);
    this.sent++;
    const job = `${this.session}-${this.sent}`;
    return new Promise((done, reject) => {
      this.pending.set(job, {
        batch: batchWithoutFolders(batch),
        resolve: done,
        reject,
        ticks: 0,
      });
      this.ready.then(() => this.enqueue(job)).catch((error: unknown) => this.fail(error));
    });
  }

  async close(): Promise<void> {
    this.stop.abort();
    this.pending.clear();
    this.inbox.disconnect();
    const cleared = this.ready.then(() => clearSweep(this.redis, this.id));
    await withDeadline(cleared, CLOSE_MILLISECONDS).catch(() => undefined);
    this.redis.disconnect();
  }

  private get processes(): number {
    const present = [...this.workers.values()].filter(
      ({ heard }) => performance.now() - heard < ABSENCE_MILLISECONDS,
    );
    return present.reduce((sum, { processes }) => sum + processes, 0);
  }

  private async repeat(work: () => Promise<void>): Promise<void> {
    while (!this.stop.signal.aborted) {
      await work().catch(async (error: unknown) => {
        this.fail(error);
        await this.pause();
      });
    }
  }

  private pause(): Promise<void> {
    return setTimeout(TICK_MILLISECONDS, undefined, { signal: this.stop.signal }).catch(() => undefined);
  }

  private announce(): Promise<void> {
    const { record } = this;
    const model = withoutFolder(record.model);
    const policies = Object.values(record.policies).map(withoutFolder);
    const metrics = record.metrics && [...record.metrics];
    const reference = this.reference && {
      ...this.reference,
      batch: batchWithoutFolders(this.reference.batch),
    };
    return announceSweep(this.redis, this.id, { model, policies, metrics, reference, session: this.session });
  }

  /** Adding a job that is already there does nothing, so this is safe to repeat. */
  private async enqueue(job: string): Promise<void> {
    const waiting = this.pending.get(job);
    if (waiting) await this.queue.add('batch', waiting.batch, { jobId: job });
  }

  private async receive(): Promise<void> {
    const [, text = ''] = (await this.inbox.blpop(mailboxOf(this.id), 1)) ?? [];
    const message = parseMessage(text);
    if (message?.type === 'present')
      this.workers.set(message.worker, { processes: message.processes, heard: performance.now() });
    if (message?.type === 'declined') this.onEvent(message);
    if (message?.type === 'result') this.takeResult(message);
  }

  private takeResult({
    job,
    outcomes,
    milliseconds,
    unread,
  }: Extract<WorkerMessage, { type: 'result' }>): void {
    const waiting = this.pending.get(job);
    if (!waiting || outcomes.length === 0 || outcomes.length > countRuns(waiting.batch.slices)) return;
    this.pending.delete(job);
    const { metrics, probes } = this.record;
    const columns = metrics && [...metrics, ...derivedNames(probes)];
    if (outcomes.every((outcome) => isOutcome(outcome, columns)))
      waiting.resolve({ outcomes, milliseconds, unread });
    else
      waiting.reject(
        new SimsError(
          'QUEUE_FAILED',
          "A worker's model has other metrics than the sweep. Update that worker.",
        ),
      );
  }

  private async watch(): Promise<void> {
    await this.pause();
    if (this.stop.signal.aborted) return;
    const problem = this.problem();
    if (problem && problem !== this.lastProblem) this.onEvent({ type: problem, server: this.server.label });
    this.lastProblem = problem;
    if (problem === 'serverLost') return;

    await this.announce();
    for (const waiting of this.pending.values()) waiting.ticks++;
    const due = [...this.pending].filter(([, { ticks }]) => ticks % TICKS_A_RETRY === 0);
    await Promise.all(due.map(([job]) => this.enqueue(job)));
  }

  private problem(): 'serverLost' | 'noWorker' | undefined {
    if (this.redis.status !== 'ready') return 'serverLost';
    return this.processes === 0 ? 'noWorker' : undefined;
  }

  private fail(error: unknown): void {
    this.failure ??= refusalOf(error, this.server);
    if (!this.failure) return;
    for (const { reject } of this.pending.values()) reject(this.failure);
  }
}

/** A worker goes by a module's content, so it has no need to learn this machine's folders. */
function withoutFolder<Source extends ModelSource | PolicySource>(source: Source): Source {
  return 'path' in source ? { ...source, path: basename(source.path) } : source;
}

function batchWithoutFolders(batch: Batch): Batch {
  const slices = batch.slices.map((slice) => ({
    ...slice,
    ...mapPolicies(slice, withoutFolder),
  }));
  return { ...batch, model: withoutFolder(batch.model), slices };
}
