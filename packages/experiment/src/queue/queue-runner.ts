import { SimsError } from '@sims/core';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { createHash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { cellsOf, received, sizeOf, type Batch, type BatchResult, type Runner } from '../engine/batch';
import { isPlainOutcome } from '../folder/journal-line';
import type { QueueNews } from '../options';
import type { CheckedPlan, ModelSource, PolicySource } from '../plan/plan';
import { clearSweep, mailboxOf, postNotice, PREFIX, readLetter, type Letter } from './board';
import { connect, refusalOf, withDeadline, type Server } from './server';

const TICK_MILLISECONDS = 1000;
/** A worker that has been silent this long has left. */
const ABSENCE_MILLISECONDS = 2500;
const FAREWELL_MILLISECONDS = 1000;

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
  private readonly workers = new Map<string, { threads: number; heard: number }>();
  private readonly stop = new AbortController();
  private readonly ready: Promise<void>;
  private sent = 0;
  private lastNews: string | undefined;
  private failure: SimsError | undefined;

  constructor(
    private readonly server: Server,
    private readonly plan: CheckedPlan,
    folder: string,
    private readonly tell: (news: QueueNews) => void,
  ) {
    // A folder always has the same id, so that a resume clears what a killed coordinator left.
    this.id = `sweep-${createHash('sha256')
      .update(`${hostname()} ${resolve(folder)}`)
      .digest('hex')
      .slice(0, 16)}`;
    [this.redis, this.inbox] = [connect(server), connect(server)];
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
    return Math.max(4, 3 * this.threads);
  }

  run(batch: Batch): Promise<BatchResult> {
    if (this.failure) return Promise.reject(this.failure);
    const job = `${this.session}-${++this.sent}`;
    const slices = batch.slices.map((slice) => ({
      ...slice,
      policy: slice.policy && withoutFolder(slice.policy),
    }));
    return new Promise((done, reject) => {
      this.pending.set(job, {
        batch: { ...batch, model: withoutFolder(batch.model), slices },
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
    await withDeadline(clearSweep(this.redis, this.id), FAREWELL_MILLISECONDS).catch(() => undefined);
    this.redis.disconnect();
  }

  private get threads(): number {
    const present = [...this.workers.values()].filter(
      ({ heard }) => performance.now() - heard < ABSENCE_MILLISECONDS,
    );
    return present.reduce((sum, { threads }) => sum + threads, 0);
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
    const { record } = this.plan;
    const [model, policies] = [
      withoutFolder(record.model),
      Object.values(record.policies).map(withoutFolder),
    ];
    const metrics = record.metrics && [...record.metrics];
    return postNotice(this.redis, this.id, { model, policies, metrics, session: this.session });
  }

  /** Adding a job that is already there does nothing, so this is safe to repeat. */
  private async enqueue(job: string): Promise<void> {
    const waiting = this.pending.get(job);
    if (waiting) await this.queue.add('batch', waiting.batch, { jobId: job });
  }

  private async receive(): Promise<void> {
    const [, text = ''] = (await this.inbox.blpop(mailboxOf(this.id), 1)) ?? [];
    const letter = readLetter(text);
    if (letter) this.read(letter);
  }

  private read(letter: Letter): void {
    if (letter.type === 'present')
      this.workers.set(letter.worker, { threads: letter.threads, heard: performance.now() });
    if (letter.type === 'declined') this.tell(letter);
    if (!('job' in letter)) return;
    const waiting = this.pending.get(letter.job);
    const result = waiting && (letter.type === 'result' ? letter : this.readPrinted(letter));
    if (!result || result.outcomes.length > sizeOf(waiting.batch.slices)) return;
    this.pending.delete(letter.job);
    const columns = this.plan.metrics?.length;
    if (result.outcomes.map(cellsOf).every((cells) => !Array.isArray(cells) || cells.length === columns))
      waiting.resolve(result);
    else
      waiting.reject(
        new SimsError(
          'QUEUE_FAILED',
          "A worker's model has other metrics than the sweep. Update that worker.",
        ),
      );
  }

  /** Nothing if it is garbled, and then the batch is dealt out again. */
  private readPrinted(letter: Extract<Letter, { type: 'printed' }>): BatchResult | undefined {
    try {
      const result = received(letter);
      const isWhole = result.outcomes.every((outcome) => isPlainOutcome(outcome, this.plan.metrics));
      return isWhole && result.outcomes.length > 0 ? result : undefined;
    } catch {
      return undefined;
    }
  }

  private async watch(): Promise<void> {
    await this.pause();
    if (this.stop.signal.aborted) return;
    const isDown = this.redis.status !== 'ready';
    const news = isDown ? 'serverLost' : this.threads === 0 ? 'noWorker' : undefined;
    if (news && news !== this.lastNews) this.tell({ type: news, server: this.server.label });
    this.lastNews = news;
    if (isDown) return;
    await this.announce();
    await Promise.all(
      [...this.pending].filter(([, waiting]) => ++waiting.ticks % 2 === 0).map(([job]) => this.enqueue(job)),
    );
  }

  private fail(error: unknown): void {
    this.failure ??= refusalOf(error, this.server);
    for (const { reject } of this.failure ? this.pending.values() : []) reject(this.failure);
  }
}

/** A worker goes by a module's content, so it has no need to learn this machine's folders. */
function withoutFolder<Source extends ModelSource | PolicySource>(source: Source): Source {
  return 'path' in source ? { ...source, path: basename(source.path) } : source;
}
