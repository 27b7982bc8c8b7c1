import type { QueueNews, RunOptions } from '../options';
import type { Library } from '../plan/library';
import type { CheckedPlan } from '../plan/plan';
import { invalidPlan } from '../plan/values';
import type { AfterRunRef } from '../threads/protocol';
import type { Runner } from './batch';
import { ThreadRunner } from './thread-runner';

/** How a plan is run, where that may be on other machines. */
export interface QueueOptions extends RunOptions {
  /** `redis://HOST:PORT`: the runs go to workers (see `serveQueue`), and not to threads. */
  readonly queue?: string;
  readonly onQueueNews?: (news: QueueNews) => void;
}

/** BullMQ is loaded only here, and a server that is not there is found out before anything is written. */
export async function chooseRunner(
  plan: CheckedPlan,
  folder: string,
  library: Library,
  { queue, onQueueNews = () => undefined }: QueueOptions,
): Promise<(afterRun?: AfterRunRef) => Runner> {
  if (queue === undefined) return (afterRun) => new ThreadRunner(library, library.pool, afterRun);
  const [{ checkServer, parseAddress }, { QueueRunner }] = await Promise.all([
    import('../queue/server'),
    import('../queue/queue-runner'),
  ]);
  const server = parseAddress(queue);
  await checkServer(server);
  return (afterRun) => {
    if (afterRun)
      throw invalidPlan('A sweep with plots is for local runs only, and does not go with a queue.');
    return new QueueRunner(server, plan, folder, onQueueNews);
  };
}
