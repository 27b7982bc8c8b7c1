import type { SimsError } from '@sims/core';
import { messageOf, quote } from '@sims/core/internal';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';
import type { PoolHost } from '../pool/pool-host';
import { findChange, type RecordedRuns } from '../pool/redo-runs';
import type { QueueWorkerOptions } from './events';
import {
  batchSchema,
  clearSweep,
  PREFIX,
  readAnnouncements,
  requirementsIn,
  sendMessage,
  type Requirements,
} from './messages';
import { connect, refusalOf, withDeadline, type Server } from './server';

const POLL_MILLISECONDS = 250;
const CLOSE_MILLISECONDS = 1000;
/** The batch of a worker that has died or frozen goes to another after about the sum of these. */
const LOCKS = { lockDuration: 4000, stalledInterval: 1000, maxStalledCount: 1_000_000 };

interface ServedSweep {
  /** As it was when the sweep was joined or declined. */
  readonly announcement: string;
  /** Takes the sweep's runs off the processes, however long they would have gone on. */
  readonly ending: AbortController;
  /** Missing if the sweep was declined. */
  consumer?: Worker;
}

/** Serves every sweep on a server whose code it has, on one pool of processes. */
export class QueueWorker {
  private readonly name = `${hostname()}, process ${process.pid}`;
  private readonly redis: Redis;
  /** By id. */
  private readonly sweeps = new Map<string, ServedSweep>();
  private failure: SimsError | undefined;

  constructor(
    private readonly server: Server,
    private readonly host: PoolHost,
    private readonly options: QueueWorkerOptions,
  ) {
    this.redis = connect(server);
  }

  async serve(): Promise<void> {
    const { signal, onEvent } = this.options;
    onEvent?.({ type: 'ready', server: this.server.label, processes: this.host.pool.size });
    while (!signal?.aborted && !this.failure) {
      // What fails now, with the server away, is tried again at the next poll.
      if (this.redis.status === 'ready') await withDeadline(this.poll().catch(this.fail), CLOSE_MILLISECONDS);
      await setTimeout(POLL_MILLISECONDS, undefined, { signal }).catch(() => undefined);
    }
    const consumers = [...this.sweeps.values()].flatMap(({ consumer }) => consumer ?? []);
    // Pausing first lets the batches that the processes drop go back at once, to be dealt out again.
    for (const consumer of consumers) void consumer.pause(true);
    await this.host.pool.close();
    await withDeadline(
      Promise.all(consumers.map((consumer) => consumer.close(this.redis.status !== 'ready'))),
      CLOSE_MILLISECONDS / 2,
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

  private async poll(): Promise<void> {
    const announcements = await readAnnouncements(this.redis);
    for (const [id, { announcement, ending, consumer }] of this.sweeps) {
      if (announcements.get(id) === announcement) continue;
      this.sweeps.delete(id);
      ending.abort();
      if (consumer) this.leave(id, consumer).catch(() => undefined);
    }
    for (const [id, announcement] of announcements) {
      if (!announcement) await clearSweep(this.redis, id);
      else if (!this.sweeps.has(id)) this.join(id, announcement).catch(this.fail);
      if (this.sweeps.get(id)?.consumer) await this.sayPresent(id);
    }
  }

  private sayPresent(id: string): Promise<void> {
    return sendMessage(this.redis, id, {
      type: 'present',
      worker: this.name,
      processes: this.host.pool.size,
    });
  }

  private async join(id: string, announcement: string): Promise<void> {
    const sweep: ServedSweep = { announcement, ending: new AbortController() };
    setMaxListeners(0, sweep.ending.signal);
    this.sweeps.set(id, sweep);
    try {
      const needs = requirementsIn(announcement);
      await this.requireCode(needs);
      if (needs.reference) await this.requireSameRuns(needs.reference, sweep.ending.signal);
    } catch (error) {
      return this.decline(id, sweep, error);
    }
    if (!this.isServing(sweep)) return;
    const settings = {
      connection: this.redis,
      prefix: PREFIX,
      concurrency: this.host.pool.size + 1,
      ...LOCKS,
    };
    const work = ({ id: job, data }: { id?: string; data: unknown }): Promise<void> =>
      this.work(id, sweep, job!, data);
    sweep.consumer = new Worker(id, work, settings)
      .on('error', this.fail)
      .on('failed', (_, error) => this.fail(error));
    this.options.onEvent?.({ type: 'joined', sweep: id });
    await this.sayPresent(id);
  }

  /** Throws unless this worker has the sweep's code. */
  private async requireCode({ model, policies, metrics }: Requirements): Promise<void> {
    const info = await this.host.describe(model);
    for (const policy of policies) await this.host.requirePolicy(policy, info);
    const missing = metrics?.find((name) => !Object.hasOwn(info.metrics ?? {}, name));
    if (missing !== undefined)
      throw new Error(`The sweep needs the metric ${quote(missing)}, which the model here lacks.`);
  }

  /** Throws unless the code gives here what it gives the coordinator. */
  private async requireSameRuns(reference: RecordedRuns, signal: AbortSignal): Promise<void> {
    // A process that has served an earlier sweep may hold what a file said then.
    this.host.pool.renew();
    const finding = await findChange(reference, this.host, signal);
    if (finding?.hasChanged)
      throw new Error(
        `The model gives other runs here than at the coordinator. ${finding.evidence} Give this machine the same files, packages and settings, and start the worker again.`,
      );
  }

  private isServing({ ending }: ServedSweep): boolean {
    return !ending.signal.aborted && !this.options.signal?.aborted && !this.failure;
  }

  /** Closing a consumer writes a key or two of BullMQ's, which may come after the coordinator has cleared up. */
  private async leave(id: string, consumer: Worker): Promise<void> {
    this.options.onEvent?.({ type: 'left', sweep: id });
    await consumer.close();
    if (!(await readAnnouncements(this.redis)).has(id)) await clearSweep(this.redis, id);
  }

  /** The work is done in processes, so this one stays free to renew the job's lock. */
  private async work(id: string, sweep: ServedSweep, job: string, data: unknown): Promise<void> {
    let result;
    try {
      result = await this.host.run(v.parse(batchSchema, data), sweep.ending.signal);
    } catch (error) {
      // Without a result, the coordinator finds the job gone and adds it again.
      return this.decline(id, sweep, error);
    }
    await sendMessage(this.redis, id, { type: 'result', job, ...result });
  }

  private async decline(id: string, sweep: ServedSweep, error: unknown): Promise<void> {
    if (!this.isServing(sweep)) return;
    sweep.ending.abort();
    void sweep.consumer?.close();
    sweep.consumer = undefined;
    const reason = messageOf(error);
    this.options.onEvent?.({ type: 'declined', sweep: id, reason });
    await sendMessage(this.redis, id, { type: 'declined', worker: this.name, reason });
  }
}
