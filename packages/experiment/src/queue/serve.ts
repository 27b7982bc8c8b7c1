import { messageOf, type Model } from '@sims/core';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';
import { ThreadRunner } from '../engine/thread-runner';
import { Library, moduleSource } from '../plan/library';
import type { WorkerOptions } from '../serve-queue';
import { batchSchema, clearSweep, PREFIX, readNotices, sendLetter, type Notice } from './board';
import { checkServer, connect, parseAddress, withDeadline, type Server } from './server';

const LOOK_MILLISECONDS = 250;
const FAREWELL_MILLISECONDS = 1000;
/** The batch of a worker that has died or frozen goes to another after about the sum of these. */
const LOCKS = { lockDuration: 4000, stalledInterval: 1000, maxStalledCount: 1_000_000 };

export async function serve(address: string, options: WorkerOptions): Promise<void> {
  const server = parseAddress(address);
  const library = new Library(options.catalog ?? {}, (options.modules ?? []).map(moduleSource));
  await checkServer(server);
  await new QueueWorker(server, library, options).serve();
}

/** Serves every sweep on a server whose code it has, on one pool of threads. */
class QueueWorker {
  private readonly name = `${hostname()}, process ${process.pid}`;
  private readonly redis: Redis;
  private readonly runner: ThreadRunner;
  /** By id: the notice that was judged, and the consumer of its queue unless it was declined. */
  private readonly sweeps = new Map<string, { notice: string; consumer?: Worker }>();

  constructor(
    private readonly server: Server,
    private readonly library: Library,
    private readonly options: WorkerOptions,
  ) {
    this.redis = connect(server);
    this.runner = new ThreadRunner(library, options.workers);
  }

  async serve(): Promise<void> {
    const { signal, onNews } = this.options;
    onNews?.({ type: 'ready', server: this.server.label, threads: this.runner.threads });
    while (!signal?.aborted) {
      // What fails now, with the server away, is tried again at the next look.
      if (this.redis.status === 'ready')
        await withDeadline(this.look(), FAREWELL_MILLISECONDS).catch(() => undefined);
      await setTimeout(LOOK_MILLISECONDS, undefined, { signal }).catch(() => undefined);
    }
    const consumers = [...this.sweeps.values()].flatMap(({ consumer }) => consumer ?? []);
    // Pausing first lets the batches that the threads drop go back at once, to be dealt out again.
    for (const consumer of consumers) void consumer.pause(true);
    await this.runner.close();
    await withDeadline(
      Promise.all(consumers.map((consumer) => consumer.close(this.redis.status !== 'ready'))),
      FAREWELL_MILLISECONDS,
    ).catch(() => undefined);
    this.redis.disconnect();
  }

  private async look(): Promise<void> {
    const notices = await readNotices(this.redis);
    for (const [id, { notice, consumer }] of this.sweeps) {
      if (JSON.stringify(notices.get(id)) === notice) continue;
      this.sweeps.delete(id);
      if (consumer) this.leave(id, consumer).catch(() => undefined);
    }
    for (const [id, notice] of notices) {
      if (!notice) await clearSweep(this.redis, id);
      else if (!this.sweeps.has(id)) await this.join(id, notice);
      if (this.sweeps.get(id)?.consumer)
        await sendLetter(this.redis, id, {
          type: 'present',
          worker: this.name,
          threads: this.runner.threads,
        });
    }
  }

  private async join(id: string, notice: Notice | 'unreadable'): Promise<void> {
    const sweep: { notice: string; consumer?: Worker } = { notice: JSON.stringify(notice) };
    this.sweeps.set(id, sweep);
    try {
      if (notice === 'unreadable')
        throw new Error('The sweep is from a version of Sims that this one does not understand.');
      const { model } = await this.library.findModel(notice.model);
      for (const policy of notice.policies) await this.library.findPolicy(policy, model as Model);
    } catch (error) {
      await this.decline(id, error);
      return;
    }
    if (this.options.signal?.aborted) return;
    const settings = {
      connection: this.redis,
      prefix: PREFIX,
      concurrency: this.runner.threads + 1,
      ...LOCKS,
    };
    sweep.consumer = new Worker(id, (job) => this.work(id, job.id!, job.data), settings).on(
      'error',
      () => undefined,
    );
    this.options.onNews?.({ type: 'joined', sweep: id });
  }

  /** Closing a consumer writes a key or two of BullMQ's, which may come after the coordinator has cleared up. */
  private async leave(id: string, consumer: Worker): Promise<void> {
    this.options.onNews?.({ type: 'left', sweep: id });
    await consumer.close();
    if (!(await readNotices(this.redis)).has(id)) await clearSweep(this.redis, id);
  }

  /** The work is done in threads, so this one stays free to renew the job's lock. */
  private async work(id: string, job: string, data: unknown): Promise<void> {
    const result = await Promise.resolve()
      .then(() => this.runner.run(v.parse(batchSchema, data)))
      .catch(async (error: unknown) => {
        const sweep = this.sweeps.get(id);
        if (!sweep?.consumer || this.options.signal?.aborted) return;
        void sweep.consumer.close();
        sweep.consumer = undefined;
        await this.decline(id, error);
      });
    // Without a result, the coordinator finds the job gone and adds it again.
    if (result)
      await sendLetter(this.redis, id, {
        type: 'result',
        job,
        milliseconds: result.milliseconds,
        outcomes: result.outcomes as string[],
      });
  }

  private async decline(id: string, error: unknown): Promise<void> {
    const reason = messageOf(error);
    this.options.onNews?.({ type: 'declined', sweep: id, reason });
    await sendLetter(this.redis, id, { type: 'declined', worker: this.name, reason });
  }
}
