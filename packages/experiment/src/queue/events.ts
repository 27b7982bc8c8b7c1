import type { HostOptions } from '../pool/pool-host';

/** What a coordinator has to tell of its queue. `server` is the address with its database, and without any password. */
export type QueueEvent =
  | { readonly type: 'noWorker' | 'serverLost'; readonly server: string }
  | { readonly type: 'declined'; readonly worker: string; readonly reason: string };

/** What a queue worker has to tell as it serves. */
export type QueueWorkerEvent =
  | { readonly type: 'ready'; readonly server: string; readonly processes: number }
  | { readonly type: 'joined' | 'left'; readonly sweep: string }
  | { readonly type: 'declined'; readonly sweep: string; readonly reason: string };

/** What a queue worker will run, and with how many processes. */
export interface QueueWorkerOptions extends HostOptions {
  /** Paths of models and policies. These and the catalog are the only code that it will ever run. */
  readonly modules?: readonly string[];
  readonly onEvent?: (event: QueueWorkerEvent) => void;
}
