import { checkOptions, type OptionValues } from '../plan/option-values';
import { memoryFor, usableCores } from './machine';
import { WorkerSlot } from './worker-slot';

const DEFAULT_LOAD_SECONDS = 20;
const IDLE_MILLISECONDS = 60_000;
const MOST_WARNINGS = 100;

export interface PoolOptions extends Pick<OptionValues, 'workers' | 'loadTimeout'> {
  /** Stops the work early. What was done is kept. */
  readonly signal?: AbortSignal;
  /** Hears, as a sentence, what does not stop the work but should be known: a model that does not repeat, say. */
  readonly onWarning?: (message: string) => void;
}

/** The worker processes of one program. They are started as work comes. */
export class WorkerPool {
  readonly size: number;
  private readonly slots: readonly WorkerSlot[];
  private readonly free: WorkerSlot[];
  private readonly waiting: ((slot: WorkerSlot) => void)[] = [];
  private outdated = new Set<WorkerSlot>();
  private readonly warnings = new Set<string>();
  private readonly closing = new AbortController();
  private readonly idleTimer: NodeJS.Timeout;

  /** `signal` closes it. */
  constructor(private readonly options: PoolOptions) {
    const { workers = usableCores(), loadTimeout = DEFAULT_LOAD_SECONDS, signal } = options;
    checkOptions({ workers: options.workers, loadTimeout });
    this.size = workers;
    const settings = { mostBytes: memoryFor(workers), loadTimeout, warn: this.warn };
    this.slots = Array.from({ length: workers }, () => new WorkerSlot(settings));
    this.free = [...this.slots];
    this.idleTimer = setTimeout(() => void this.endIdleWorkers(), IDLE_MILLISECONDS).unref();
    if (signal?.aborted) this.closing.abort();
    signal?.addEventListener('abort', () => void this.close(), { signal: this.closing.signal });
  }

  /** Each warning is given once. */
  readonly warn = (message: string): void => {
    if (this.warnings.has(message) || this.warnings.size >= MOST_WARNINGS) return;
    this.warnings.add(message);
    this.options.onWarning?.(message);
  };

  /** Lends a slot, once one is free. `signal` kills its worker, and the work then throws. */
  async use<Result>(work: (slot: WorkerSlot) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const slot = this.free.pop() ?? (await new Promise<WorkerSlot>((lend) => this.waiting.push(lend)));
    const kill = (): void => void slot.killWorker();
    slot.signals = [signal, this.closing.signal];
    signal?.addEventListener('abort', kill);
    try {
      if (this.outdated.delete(slot)) await slot.killWorker();
      slot.throwIfAborted();
      return await work(slot);
    } finally {
      signal?.removeEventListener('abort', kill);
      const next = this.waiting.shift();
      if (next) next(slot);
      else this.free.push(slot);
      if (!this.closing.signal.aborted) this.idleTimer.refresh();
    }
  }

  /** All work from now on goes to new processes, which load their modules afresh. */
  renew(): void {
    this.outdated = new Set(this.slots);
  }

  /** Ends the processes that have nothing to do. */
  async endIdleWorkers(): Promise<void> {
    await Promise.all(this.free.map((slot) => slot.killWorker()));
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.idleTimer);
    await Promise.all(this.slots.map((slot) => slot.killWorker()));
  }
}
