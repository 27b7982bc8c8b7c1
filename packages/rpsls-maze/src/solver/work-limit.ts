import { SimsError } from '@sims/core';

/** About a second or two. It counts steps and not time, so every machine refuses the same requests. */
const MOST_WORK = 150_000_000;

export class WorkLimit {
  private done = 0;
  private advice = '';

  restart(advice: string): void {
    this.done = 0;
    this.advice = advice;
  }

  spend(work: number): void {
    this.done += work;
    if (this.done > MOST_WORK)
      throw new SimsError('TOO_MUCH_WORK', `These odds would take too long. ${this.advice}`);
  }
}
