import { invalidPlan } from '../plan/errors';
import type { CheckedPlan } from '../plan/plan';
import type { HostOptions, PoolHost } from '../pool/pool-host';
import { referenceRuns } from '../pool/redo-runs';
import { requireStored } from '../prepare/resolve-plan';
import type { QueueEvent } from '../queue/events';
import type { Runner } from '../run/batch';
import type { Progress } from '../schedule/schedule';
import type { AfterRunRef } from '../worker/protocol';

const LOCAL_BATCH_MILLISECONDS = 50;

/** How a sweep or a study is run. None of it changes the results. */
export interface RunOptions extends HostOptions {
  readonly onProgress?: (progress: Progress) => void;
  /** `redis://HOST:PORT`: the runs go to the queue's workers, and not to processes of this program. */
  readonly queue?: string;
  readonly onQueueEvent?: (event: QueueEvent) => void;
}

/** Call it once the folder is locked. */
export type OpenRunner = (folder: string, afterRun?: AfterRunRef) => Runner;

/** BullMQ is loaded only here, and a server that is not there is found out before anything is written. */
export async function chooseRunner(
  plan: CheckedPlan,
  host: PoolHost,
  options: RunOptions,
): Promise<OpenRunner> {
  const { queue, onQueueEvent = () => undefined } = options;
  if (queue === undefined) return (_, afterRun) => poolRunner(host, afterRun);

  const { record } = plan;
  requireStored(record, 'go to other machines');
  const { checkServer, parseAddress } = await import('../queue/server');
  const { QueueRunner } = await import('../queue/queue-runner');
  const server = parseAddress(queue);
  await checkServer(server);
  const reference = host.alwaysRepeats(record) ? undefined : await referenceRuns(plan, host);
  return (folder, afterRun) => {
    if (afterRun)
      throw invalidPlan('A sweep with plots is for local runs only, and does not go with a queue.');
    return new QueueRunner(server, record, reference, folder, onQueueEvent);
  };
}

function poolRunner(host: PoolHost, afterRun: AfterRunRef | undefined): Runner {
  return {
    // One batch waits for each that runs, so no worker idles while its result is written.
    capacity: 2 * host.pool.size,
    batchMilliseconds: LOCAL_BATCH_MILLISECONDS,
    run: (batch, signal) => host.run(batch, signal, afterRun),
    close: () => host.pool.close(),
  };
}
