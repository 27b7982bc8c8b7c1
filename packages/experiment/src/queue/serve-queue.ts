import { moduleSource } from '../pool/module-source';
import { withHost } from '../pool/pool-host';
import type { QueueWorkerOptions } from './events';

/** Works for the sweeps on a Redis server until `signal` aborts. Throws `QUEUE_FAILED` if there is no server to begin with, or it refuses. */
export async function serveQueue(address: string, options: QueueWorkerOptions = {}): Promise<void> {
  // BullMQ is loaded only where a queue is used.
  const { checkServer, parseAddress } = await import('./server');
  const { QueueWorker } = await import('./queue-worker');
  const server = parseAddress(address);
  const modules = (options.modules ?? []).map(moduleSource);
  await checkServer(server);
  await withHost(options, (host) => new QueueWorker(server, host, options).serve(), modules);
}
