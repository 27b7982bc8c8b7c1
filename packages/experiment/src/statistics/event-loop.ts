const BUSY_MILLISECONDS = 100;

/** Lets a long loop give way now and then, since Ctrl-C, a lock's heartbeat and a click are heard only between tasks. */
export class EventLoop {
  private due = performance.now() + BUSY_MILLISECONDS;

  constructor(private readonly signal?: AbortSignal) {}

  get needsTurn(): boolean {
    return performance.now() > this.due || this.signal?.aborted === true;
  }

  /** If `signal` has aborted, it throws the signal's reason. */
  async giveTurn(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.signal?.throwIfAborted();
    this.due = performance.now() + BUSY_MILLISECONDS;
  }
}
