import { setImmediate } from 'node:timers/promises';

const STRETCH_MILLISECONDS = 100;

/** Lets a long loop pause now and then, since Ctrl-C and a lock's heartbeat are heard only between tasks. */
export class Breaks {
  private due = performance.now() + STRETCH_MILLISECONDS;

  get isDue(): boolean {
    return performance.now() > this.due;
  }

  async take(): Promise<void> {
    await setImmediate();
    this.due = performance.now() + STRETCH_MILLISECONDS;
  }
}
