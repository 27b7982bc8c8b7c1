import { ChangeEmitter } from '../change-emitter';

/** Most work is over by then, and "Working…" would only flicker. */
export const BUSY_DELAY_MS = 300;

/** `slow` has outlasted the delay. `blocking` is about to hold the page's thread, for a time that nobody knows. */
type Reason = 'slow' | 'blocking';

/** The tasks for which a playground shows "Working…". */
export class BusyState extends ChangeEmitter {
  private readonly reasons = new Map<unknown, Reason>();

  has(reason: Reason): boolean {
    return [...this.reasons.values()].includes(reason);
  }

  add(task: unknown, reason: Reason): void {
    this.reasons.set(task, reason);
    this.emitChange();
  }

  remove(task: unknown): void {
    if (this.reasons.delete(task)) this.emitChange();
  }
}
