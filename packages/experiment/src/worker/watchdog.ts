// A thread beside the model, which cannot hold it up. It sends the heartbeats, and leaves no orphan.
import { workerData } from 'node:worker_threads';
import { signalGroup } from './process-group';
import { WorkerStatus } from './status';

const status = new WorkerStatus(workerData as SharedArrayBuffer);
try {
  for (;;) {
    status.sendHeartbeat();
    status.waitForNextHeartbeat();
  }
} catch {
  signalGroup(process.pid, 'SIGKILL');
}
