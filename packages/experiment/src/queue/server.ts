import { messageOf, SimsError } from '@sims/core';
import { Redis, type RedisOptions } from 'ioredis';

const CONNECT_MILLISECONDS = 4000;

/** A Redis server. Only `label` may be shown: the settings hold the password. */
export interface Server {
  readonly label: string;
  readonly settings: RedisOptions;
}

export function parseAddress(address: string): Server {
  try {
    const { protocol, hostname, port, username, password, pathname } = new URL(address);
    if (!/^rediss?:$/.test(protocol) || hostname === '' || !/^\/?\d*$/.test(pathname)) throw new TypeError();
    const settings: RedisOptions = {
      host: hostname.replace(/^\[(.*)\]$/, '$1'),
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      tls: protocol === 'rediss:' ? {} : undefined,
      // Once it has answered, a server that goes away is waited for without end.
      maxRetriesPerRequest: null,
      retryStrategy: (attempt) => Math.min(1000, 100 * attempt),
      disconnectTimeout: 100,
    };
    return { label: `${protocol}//${hostname}:${settings.port!}`, settings };
  } catch {
    // The address is not repeated, because of what it may hold.
    throw new SimsError(
      'INVALID_ARGUMENT',
      "A queue's address is redis://HOST:PORT or rediss://:PASSWORD@HOST:PORT, with any odd character of the password percent-encoded.",
    );
  }
}

/** A connection that waits out failures. */
export function connect({ settings }: Server): Redis {
  return new Redis(settings).on('error', () => undefined);
}

/** Throws `QUEUE_FAILED` within seconds unless the server answers. */
export async function checkServer({ label, settings }: Server): Promise<void> {
  const redis = new Redis({
    ...settings,
    lazyConnect: true,
    retryStrategy: () => null,
    maxRetriesPerRequest: 0,
  });
  // Only the message is kept: the error of a failed AUTH carries the password.
  let reason: string | undefined;
  redis.on('error', (error: NodeJS.ErrnoException) => (reason ??= error.message || error.code));
  try {
    const answer = await withDeadline(
      redis.connect().then(() => redis.ping()),
      CONNECT_MILLISECONDS,
    );
    if (!answer) throw new Error('it does not answer');
  } catch (error) {
    throw new SimsError(
      'QUEUE_FAILED',
      `Cannot use the queue at ${label}: ${(reason ?? messageOf(error)).replace(/\.$/, '')}.`,
    );
  } finally {
    redis.disconnect();
  }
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
