// Runs beside the model, which cannot hold it up. It keeps the coordinator told, and leaves no orphan.
import { workerData } from 'node:worker_threads';
import { Whereabouts } from './whereabouts';

const whereabouts = new Whereabouts(workerData as SharedArrayBuffer);
try {
  for (;;) {
    whereabouts.sendPulse();
    whereabouts.awaitNextPulse();
  }
} catch {
  process.kill(process.pid, 'SIGKILL');
}
