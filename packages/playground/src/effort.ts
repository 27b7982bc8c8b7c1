import { Observable } from '@sims/core';

/** Milliseconds. Most work is over by then, and a sign for it would only flicker. */
const PATIENCE = 300;

/** Gives the result of some work, and shows that it is under way if it is slow. */
export type Watch = <Result>(work: Promise<Result>) => Promise<Result>;

/** Knows whether a playground is at work on something slow. */
export class Effort {
  private readonly slow = new Set<unknown>();
  private readonly changes = new Observable<{ type: 'changed' }>();

  get isSlow(): boolean {
    return this.slow.size > 0;
  }

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  /** For work that `signal` calls off. What a worker was doing when it was ended never settles. */
  until(signal: AbortSignal): Watch {
    return (work) => {
      const timer = setTimeout(() => this.mark(work, !signal.aborted), PATIENCE);
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        this.mark(work, false);
      };
      signal.addEventListener('abort', end);
      return work.finally(end);
    };
  }

  private mark(work: unknown, isSlow: boolean): void {
    if (isSlow === this.slow.has(work)) return;
    if (isSlow) this.slow.add(work);
    else this.slow.delete(work);
    this.changes.emit({ type: 'changed' });
  }
}
