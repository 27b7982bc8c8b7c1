import type { RunOptions } from '../options';
import { invalidPlan } from '../plan/values';
import { Lane } from './lane';
import { memoryFor, usableCores } from './machine';

const DEFAULT_LOAD_SECONDS = 20;
const IDLE_MILLISECONDS = 60_000;

/** The threads of one program. They are started as work comes. */
export class Pool {
  readonly size: number;
  /** Each warning is given once. */
  readonly warn: (message: string) => void;
  private readonly lanes: readonly Lane[];
  private readonly free: Lane[];
  private readonly waiting: ((lane: Lane) => void)[] = [];
  private readonly closing = new AbortController();
  private readonly idle: NodeJS.Timeout;

  /** `signal` closes it. */
  constructor({
    workers = usableCores(),
    loadTimeout = DEFAULT_LOAD_SECONDS,
    onWarning,
    signal,
  }: RunOptions) {
    if (!Number.isInteger(workers) || workers < 1)
      throw invalidPlan('workers must be a whole number of 1 or more.');
    if (!(loadTimeout > 0)) throw invalidPlan('loadTimeout must be a number of seconds above 0.');
    const told = new Set<string>();
    this.size = workers;
    this.warn = (message) => {
      if (told.size < 100 && told.size < told.add(message).size) onWarning?.(message);
    };
    const settings = { mostBytes: memoryFor(workers), loadTimeout, warn: this.warn };
    this.lanes = Array.from({ length: workers }, () => new Lane(settings));
    this.free = [...this.lanes];
    this.idle = setTimeout(() => this.free.forEach((lane) => void lane.clear()), IDLE_MILLISECONDS).unref();
    if (signal?.aborted) this.closing.abort();
    signal?.addEventListener('abort', () => void this.close(), { signal: this.closing.signal });
  }

  /** Lends a lane, once one is free. `signal` kills its thread, and the work then throws. */
  async use<Result>(work: (lane: Lane) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const lane = this.free.pop() ?? (await new Promise<Lane>((lend) => this.waiting.push(lend)));
    const stop = (): void => void lane.clear();
    lane.checkWanted = () => [signal, this.closing.signal].forEach((one) => one?.throwIfAborted());
    signal?.addEventListener('abort', stop);
    try {
      lane.checkWanted();
      return await work(lane);
    } finally {
      signal?.removeEventListener('abort', stop);
      const next = this.waiting.shift();
      if (next) next(lane);
      else this.free.push(lane);
      if (!this.closing.signal.aborted) this.idle.refresh();
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.idle);
    await Promise.all(this.lanes.map((lane) => lane.clear()));
  }
}

/** Runs `work` with threads that end when it does. */
export async function withPool<Result>(
  options: RunOptions,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const pool = new Pool(options);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
