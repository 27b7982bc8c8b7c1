// The cells of the shared memory.
import { writeAll } from '@sims/files';
import { HEARTBEAT_DESCRIPTOR, SLOWEST_HEARTBEAT_MILLISECONDS, type Heartbeat } from './protocol';

const COUNT = 0;
const ACTIVITY = 1;
const INTERVAL = 2;
const CELLS = 3;

const FASTEST_HEARTBEAT_MILLISECONDS = 5;
const HEARTBEATS_A_TIMEOUT = 10;

/** What a worker is doing, in memory that it shares with its watchdog thread. */
export class WorkerStatus {
  private readonly cells: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(CELLS * Int32Array.BYTES_PER_ELEMENT)) {
    this.cells = new Int32Array(memory);
  }

  begin(activity: number): void {
    Atomics.store(this.cells, ACTIVITY, activity);
    Atomics.add(this.cells, COUNT, 1);
  }

  /** Heartbeats cost time, so they come quickly only where a short timeout needs them. */
  fitHeartbeatTo(timeoutSeconds = Infinity): void {
    const wanted = Math.max(FASTEST_HEARTBEAT_MILLISECONDS, (1000 * timeoutSeconds) / HEARTBEATS_A_TIMEOUT);
    const interval = Math.round(Math.min(SLOWEST_HEARTBEAT_MILLISECONDS, wanted));
    const before = Atomics.exchange(this.cells, INTERVAL, interval);
    if (before !== interval) Atomics.notify(this.cells, INTERVAL);
  }

  waitForNextHeartbeat(): void {
    const interval = Atomics.load(this.cells, INTERVAL);
    Atomics.wait(this.cells, INTERVAL, interval, interval || SLOWEST_HEARTBEAT_MILLISECONDS);
  }

  /** It throws once the coordinator is gone. */
  sendHeartbeat(exitReason?: string): void {
    const heartbeat: Heartbeat = {
      count: Atomics.load(this.cells, COUNT),
      activity: Atomics.load(this.cells, ACTIVITY),
      bytes: process.memoryUsage.rss(),
      exitReason,
    };
    writeAll(HEARTBEAT_DESCRIPTOR, `${JSON.stringify(heartbeat)}\n`);
  }
}
