import type { RunOptions } from './options';

/** What a worker on a queue has to tell as it serves. */
export type WorkerNews =
  | { readonly type: 'ready'; readonly server: string; readonly threads: number }
  | { readonly type: 'joined' | 'left'; readonly sweep: string }
  | { readonly type: 'declined'; readonly sweep: string; readonly reason: string };

/** What `serveQueue` will run, and with how many threads. */
export interface WorkerOptions extends Pick<
  RunOptions,
  'catalog' | 'workers' | 'loadTimeout' | 'signal' | 'onWarning'
> {
  /** Paths of models and policies. These and the catalog are the only code that it will ever run. */
  readonly modules?: readonly string[];
  readonly onNews?: (news: WorkerNews) => void;
}

/** Works for the sweeps on a Redis server until `signal` aborts. Throws `QUEUE_FAILED` if there is no server to begin with, or it refuses. */
export async function serveQueue(address: string, options: WorkerOptions = {}): Promise<void> {
  await (await import('./queue/serve')).serve(address, options);
}
