import { Observable } from '@sims/core';

/** Milliseconds. Most work is over by then, and a sign for it would only flicker. */
export const PATIENCE = 300;

/** Gives the result of some work, and shows that it is under way if it is slow. */
export interface Watch {
  /** For work that is done elsewhere. */
  awaiting<Result>(work: Promise<Result>): Promise<Result>;
  /** For a deed that holds the page's own thread. It starts once the sign is ready. */
  holding<Result>(deed: () => Result): Promise<Result>;
}

/** Knows whether a playground is at work on something slow. */
export class Effort {
  private readonly slow = new Set<unknown>();
  private readonly holds = new Set<unknown>();
  private readonly changes = new Observable<{ type: 'changed' }>();

  get isSlow(): boolean {
    return this.slow.size > 0;
  }

  /** Whether a deed is about to hold the page, for a time that nobody knows. */
  get isHeld(): boolean {
    return this.holds.size > 0;
  }

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  /** For work that `signal` calls off. What a worker was doing when it was ended never settles. */
  until(signal: AbortSignal): Watch {
    return {
      awaiting: (work) => {
        const timer = setTimeout(() => this.mark(this.slow, work, !signal.aborted), PATIENCE);
        const end = (): void => {
          clearTimeout(timer);
          signal.removeEventListener('abort', end);
          this.mark(this.slow, work, false);
        };
        signal.addEventListener('abort', end);
        return work.finally(end);
      },
      holding: async (deed) => {
        this.mark(this.holds, deed, true);
        try {
          await painted();
          signal.throwIfAborted();
          return deed();
        } finally {
          this.mark(this.holds, deed, false);
        }
      },
    };
  }

  private mark(works: Set<unknown>, work: unknown, isAmong: boolean): void {
    if (isAmong === works.has(work)) return;
    if (isAmong) works.add(work);
    else works.delete(work);
    this.changes.emit({ type: 'changed' });
  }
}

/** The second frame comes once the first is on the screen. A page that is out of sight gets neither. */
function painted(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, PATIENCE);
  });
}
