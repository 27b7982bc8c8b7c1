import type { SimsError } from '@sims/core';
import { messageOf, quote } from '@sims/core/internal';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';
import { ThreadRunner } from '../engine/thread-runner';
import { Library } from '../plan/library';
import { moduleSource } from '../plan/module-source';
import type { WorkerOptions } from '../serve-queue';
import { withPool, type Pool } from '../threads/pool';
import { batchSchema, clearSweep, PREFIX, readNotices, sendLetter, needsIn, type Needs } from './board';
import { checkServer, connect, parseAddress, refusalOf, withDeadline, type Server } from './server';

const LOOK_MILLISECONDS = 250;
const FAREWELL_MILLISECONDS = 1000;
/** The batch of a worker that has died or frozen goes to another after about the sum of these. */
const LOCKS = { lockDuration: 4000, stalledInterval: 1000, maxStalledCount: 1_000_000 };

export async function serve(address: string, options: WorkerOptions): Promise<void> {
  const server = parseAddress(address);
  const modules = await Promise.all((options.modules ?? []).map(moduleSource));
  await checkServer(server);
  await withPool(options, (pool) =>
    new QueueWorker(server, new Library(pool, options.catalog, modules), pool, options).serve(),
  );
}

interface Served {
  /** As it was when the sweep was judged. */
  readonly notice: string;
  /** Takes the sweep's runs off the threads, however long they would have gone on. */
  readonly ending: AbortController;
  /** Missing if the sweep was declined. */
  consumer?: Worker;
}

/** Serves every sweep on a server whose code it has, on one pool of threads. */
class QueueWorker {
  private readonly name = `${hostname()}, process ${process.pid}`;
  private readonly redis: Redis;
  private readonly runner: ThreadRunner;
  /** By id. */
  private readonly sweeps = new Map<string, Served>();
  private failure: SimsError | undefined;

  constructor(
    private readonly server: Server,
    private readonly library: Library,
    private readonly pool: Pool,
    private readonly options: WorkerOptions,
  ) {
    this.redis = connect(server);
    this.runner = new ThreadRunner(library, pool);
  }

  async serve(): Promise<void> {
    const { signal, onNews } = this.options;
    onNews?.({ type: 'ready', server: this.server.label, threads: this.pool.size });
    while (!signal?.aborted && !this.failure) {
      // What fails now, with the server away, is tried again at the next look.
      if (this.redis.status === 'ready')
        await withDeadline(this.look().catch(this.fail), FAREWELL_MILLISECONDS);
      await setTimeout(LOOK_MILLISECONDS, undefined, { signal }).catch(() => undefined);
    }
    const consumers = [...this.sweeps.values()].flatMap(({ consumer }) => consumer ?? []);
    // Pausing first lets the batches that the threads drop go back at once, to be dealt out again.
    for (const consumer of consumers) void consumer.pause(true);
    await this.pool.close();
    await withDeadline(
      Promise.all(consumers.map((consumer) => consumer.close(this.redis.status !== 'ready'))),
      FAREWELL_MILLISECONDS / 2,
    ).catch(() => undefined);
    this.redis.disconnect();
    if (this.failure) throw this.failure;
  }

  /** BullMQ only reports an error, and may try again at once and for ever. */
  private readonly fail = (error: unknown): void => {
    this.failure ??= refusalOf(error, this.server);
    if (this.failure)
      for (const { consumer } of this.sweeps.values()) consumer?.close(true).catch(() => undefined);
  };

  private async look(): Promise<void> {
    const notices = await readNotices(this.redis);
    for (const [id, { notice, ending, consumer }] of this.sweeps) {
      if (notices.get(id) === notice) continue;
      this.sweeps.delete(id);
      ending.abort();
      if (consumer) this.leave(id, consumer).catch(() => undefined);
    }
    for (const [id, notice] of notices) {
      if (!notice) await clearSweep(this.redis, id);
      else if (!this.sweeps.has(id)) this.join(id, notice).catch(this.fail);
      if (this.sweeps.get(id)?.consumer) await this.sayPresent(id);
    }
  }

  private sayPresent(id: string): Promise<void> {
    return sendLetter(this.redis, id, { type: 'present', worker: this.name, threads: this.pool.size });
  }

  private async join(id: string, notice: string): Promise<void> {
    const sweep: Served = { notice, ending: new AbortController() };
    setMaxListeners(0, sweep.ending.signal);
    this.sweeps.set(id, sweep);
    try {
      await this.judge(needsIn(notice));
    } catch (error) {
      return this.decline(id, sweep, error);
    }
    if (!this.isServing(sweep)) return;
    const settings = { connection: this.redis, prefix: PREFIX, concurrency: this.pool.size + 1, ...LOCKS };
    const work = ({ id: job, data }: { id?: string; data: unknown }): Promise<void> =>
      this.work(id, sweep, job!, data);
    sweep.consumer = new Worker(id, work, settings)
      .on('error', this.fail)
      .on('failed', (_, error) => this.fail(error));
    this.options.onNews?.({ type: 'joined', sweep: id });
    await this.sayPresent(id);
  }

  /** Throws unless this worker has the sweep's code. */
  private async judge(notice: Needs): Promise<void> {
    const { facts } = await this.library.findModel(notice.model);
    for (const policy of notice.policies) await this.library.findPolicy(policy, facts);
    const missing = notice.metrics?.find((name) => !Object.hasOwn(facts?.metrics ?? {}, name));
    if (missing !== undefined)
      throw new Error(`The sweep needs the metric ${quote(missing)}, which the model here lacks.`);
  }

  private isServing({ ending }: Served): boolean {
    return !ending.signal.aborted && !this.options.signal?.aborted && !this.failure;
  }

  /** Closing a consumer writes a key or two of BullMQ's, which may come after the coordinator has cleared up. */
  private async leave(id: string, consumer: Worker): Promise<void> {
    this.options.onNews?.({ type: 'left', sweep: id });
    await consumer.close();
    if (!(await readNotices(this.redis)).has(id)) await clearSweep(this.redis, id);
  }

  /** The work is done in threads, so this one stays free to renew the job's lock. */
  private async work(id: string, sweep: Served, job: string, data: unknown): Promise<void> {
    let result;
    try {
      result = await this.runner.run(v.parse(batchSchema, data), sweep.ending.signal);
    } catch (error) {
      // Without a result, the coordinator finds the job gone and adds it again.
      return this.decline(id, sweep, error);
    }
    const { milliseconds, outcomes, printed } = result;
    const runs = printed
      ? { type: 'printed' as const, printed: [...printed] }
      : { type: 'result' as const, outcomes: outcomes as string[] };
    await sendLetter(this.redis, id, { ...runs, job, milliseconds });
  }

  private async decline(id: string, sweep: Served, error: unknown): Promise<void> {
    if (!this.isServing(sweep)) return;
    sweep.ending.abort();
    void sweep.consumer?.close();
    sweep.consumer = undefined;
    const reason = messageOf(error);
    this.options.onNews?.({ type: 'declined', sweep: id, reason });
    await sendLetter(this.redis, id, { type: 'declined', worker: this.name, reason });
  }
}
