import { writeAll } from '@sims/files';
import { LONGEST_PULSE_MILLISECONDS, PULSE_DESCRIPTOR, type Pulse } from '../threads/protocol';

const [COUNT, PLACE, PACE] = [0, 1, 2];

/** What a thread is doing, in memory that it shares with its watchdog. */
export class Whereabouts {
  private readonly cells: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(12)) {
    this.cells = new Int32Array(memory);
  }

  readonly moveTo = (place: number): void => {
    Atomics.store(this.cells, PLACE, place);
    Atomics.add(this.cells, COUNT, 1);
  };

  /** Pulses cost time, so they come quickly only where a short timeout needs them. */
  keepPaceWith(timeoutSeconds = Infinity): void {
    const pace = Math.round(Math.min(LONGEST_PULSE_MILLISECONDS, Math.max(5, 100 * timeoutSeconds)));
    if (Atomics.exchange(this.cells, PACE, pace) !== pace) Atomics.notify(this.cells, PACE);
  }

  awaitNextPulse(): void {
    const pace = Atomics.load(this.cells, PACE);
    Atomics.wait(this.cells, PACE, pace, pace || LONGEST_PULSE_MILLISECONDS);
  }

  /** It throws once the coordinator is gone. */
  sendPulse(lastWords?: string): void {
    const [count, place] = [Atomics.load(this.cells, COUNT), Atomics.load(this.cells, PLACE)];
    const pulse: Pulse = [count, place, process.memoryUsage.rss(), lastWords];
    writeAll(PULSE_DESCRIPTOR, `${JSON.stringify(pulse)}\n`);
  }
}
