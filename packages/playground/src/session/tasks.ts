import { BUSY_DELAY_MS, type BusyState } from './busy-state';

/** The work for one run, which `signal` calls off. What is slow shows in `busy`. */
export class Tasks {
  constructor(
    private readonly busy: BusyState,
    readonly signal: AbortSignal,
  ) {}

  /** For work on another thread. */
  track<Result>(task: Promise<Result>): Promise<Result> {
    const { busy, signal } = this;
    if (signal.aborted) return task;
    const timer = setTimeout(() => busy.add(task, 'slow'), BUSY_DELAY_MS);
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      busy.remove(task);
    };
    // What a worker was doing when it was ended never settles.
    signal.addEventListener('abort', end);
    return task.finally(end);
  }

  /** For work that holds the page's own thread. It starts once "Working…" is ready to show. */
  async runBlocking<Result>(task: () => Result): Promise<Result> {
    this.busy.add(task, 'blocking');
    try {
      await nextPaint();
      this.signal.throwIfAborted();
      return task();
    } finally {
      this.busy.remove(task);
    }
  }
}

/** The second frame comes once the first is on the screen. A page that is out of sight gets neither. */
function nextPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, BUSY_DELAY_MS);
  });
}
