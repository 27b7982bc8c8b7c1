import { SimsError } from '@sims/core';
import { invalidArgument, messageOf } from '@sims/core/internal';
import { Redis, type RedisOptions } from 'ioredis';
import { isIP } from 'node:net';
import { checkPermissions } from './messages';

const CONNECT_MILLISECONDS = 4000;
const DEFAULT_PORT = 6379;
const OLDEST_REDIS = 5;
/** Replies of a server that is only starting or busy. */
const PASSING_REPLY = /^(LOADING|BUSY|TRYAGAIN|MASTERDOWN|NOSCRIPT|UNBLOCKED)/;

/** A Redis server. Only `label` may be shown: the settings hold the password. */
export interface Server {
  readonly label: string;
  readonly settings: RedisOptions;
}

export function parseAddress(address: string): Server {
  try {
    const { protocol, hostname, port, username, password, pathname, searchParams } = new URL(address);
    if (!/^rediss?:$/.test(protocol) || hostname === '' || !/^\/?\d*$/.test(pathname)) throw new TypeError();
    if (searchParams.has('db')) throw new TypeError();
    const host = hostname.replace(/^\[(.*)\]$/, '$1');
    // A hosted server is told apart from its neighbours by its name.
    const servername = isIP(host) ? undefined : host;
    const settings: RedisOptions = {
      host,
      port: Number(port || DEFAULT_PORT),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      tls: protocol === 'rediss:' ? { servername } : undefined,
      // Once it has answered, a server that goes away is waited for without end.
      maxRetriesPerRequest: null,
      retryStrategy: (attempt) => Math.min(1000, 100 * attempt),
      disconnectTimeout: 100,
    };
    return {
      label: `${protocol}//${hostname}:${settings.port!}${settings.db ? `/${settings.db}` : ''}`,
      settings,
    };
  } catch {
    // The address is not repeated, because of what it may hold.
    throw invalidArgument(
      "A queue's address is redis://HOST:PORT or rediss://:PASSWORD@HOST:PORT/DATABASE, with any odd character of the password percent-encoded.",
    );
  }
}

/** A connection that waits out failures. */
export function connect({ settings }: Server): Redis {
  return new Redis(settings).on('error', () => undefined);
}

/** Throws `QUEUE_FAILED` within seconds unless the server answers, and allows all that a queue needs. */
export async function checkServer({ label, settings }: Server): Promise<void> {
  const redis = new Redis({
    ...settings,
    lazyConnect: true,
    retryStrategy: () => null,
    maxRetriesPerRequest: 0,
  });
  // Only the message is kept: the error of a failed AUTH carries the password.
  let reason: string | undefined;
  redis.on('error', (error: NodeJS.ErrnoException) => {
    reason ??= error.message || error.code;
  });
  try {
    const info = await withDeadline(
      redis.connect().then(() => redis.info()),
      CONNECT_MILLISECONDS,
    );
    if (!info) throw new Error('it does not answer');
    // A database that is not there is only reported, and 0 is then used.
    if (reason) throw new Error(reason);
    const version = /^redis_version:(.*)$/m.exec(info)?.[1] ?? '';
    if (parseInt(version) < OLDEST_REDIS)
      throw new Error(`it is Redis ${version}, and ${OLDEST_REDIS} is the oldest that works`);
    if (/^cluster_enabled:1/m.test(info))
      throw new Error('it is a Redis Cluster, and a queue needs a single server');
    await withDeadline(checkPermissions(redis), CONNECT_MILLISECONDS);
  } catch (error) {
    throw new SimsError(
      'QUEUE_FAILED',
      `Cannot use the queue at ${label}: ${(reason ?? messageOf(error)).replace(/\.$/, '')}.`,
    );
  } finally {
    redis.disconnect();
  }
}

/** The error that ends the work, if this is one. A broken connection mends itself, but a server that refuses will again. */
export function refusalOf(error: unknown, { label }: Server): SimsError | undefined {
  const isRefusal =
    error instanceof Error && error.name === 'ReplyError' && !PASSING_REPLY.test(error.message);
  return isRefusal
    ? new SimsError('QUEUE_FAILED', `The queue at ${label} refused: ${error.message}`)
    : undefined;
}

/** Nothing, if `work` takes longer. Commands to a server that is down wait for ever, and leaving must not. */
export function withDeadline<Result>(
  work: Promise<Result>,
  milliseconds: number,
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
