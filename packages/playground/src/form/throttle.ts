/** Safari refuses more than 100 changes of the address in 10 seconds. */
export const PAUSE_MS = 200;
/** A task that takes longer may never end, and the next one takes over from it. */
export const LONGEST_WAIT_MS = 1500;

const delay = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Runs tasks one at a time, with a pause after each. Of those that are asked for meanwhile, only the last runs. */
export class Throttle {
  private next: (() => Promise<unknown>) | undefined;
  private isBusy = false;

  request(task: () => Promise<unknown>): void {
    this.next = task;
    if (!this.isBusy) void this.work();
  }

  /** Drops the task that is waiting. */
  cancel(): void {
    this.next = undefined;
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    try {
      while (this.next) {
        const task = this.next;
        this.next = undefined;
        await Promise.race([task(), delay(LONGEST_WAIT_MS)]);
        await delay(PAUSE_MS);
      }
    } finally {
      this.isBusy = false;
    }
  }
}
