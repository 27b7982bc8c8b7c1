import { SimsError } from '@sims/core';
import { listOf } from '@sims/core/internal';
import { requireUnchanged } from '../plan/module-source';
import { keyOf, type Code, type ModelFacts } from './protocol';
import { Death, Thread, type Patience } from './thread';

/** A thread that dies while it loads may have been killed from outside. */
const LOAD_TRIES = 3;
const LOAD_NOTICE_SECONDS = 5;

export interface LaneSettings {
  readonly mostBytes: number;
  /** In seconds. It bounds all that a model does outside a run. */
  readonly loadTimeout: number;
  readonly warn: (message: string) => void;
}

/** A place for one thread. Whoever holds it gets a new thread whenever the last has died. */
export class Lane {
  /** Throws once the work of whoever holds the lane has been called off. */
  checkWanted = (): void => undefined;
  private thread: Thread | undefined;

  constructor(private readonly settings: LaneSettings) {}

  get isWarm(): boolean {
    return this.thread?.isAlive ?? false;
  }

  /** The patience for all but runs. */
  readonly briefly: Patience = (_, seconds) =>
    seconds > this.settings.loadTimeout
      ? `it was still busy after ${this.settings.loadTimeout} s. If it needs longer, raise --load-timeout`
      : undefined;

  /** A living thread that has loaded all of this code. Throws `INVALID_MODEL` if none can. */
  async threadWith(codes: readonly Code[]): Promise<Thread> {
    // Each pass loads one, unless something keeps killing the thread.
    for (let pass = 0; pass <= LOAD_TRIES * codes.length; pass++) {
      const missing = codes.find((code) => !this.isWarm || !this.thread!.loaded.has(keyOf(code)));
      if (!missing) return this.thread!;
      await this.load(missing);
    }
    const names = listOf(codes.map(({ name }) => name));
    throw new SimsError('INVALID_MODEL', `Cannot load ${names}: the thread dies each time.`);
  }

  async load(code: Code): Promise<ModelFacts | undefined> {
    const patience: Patience = (place, seconds) => {
      if (seconds > LOAD_NOTICE_SECONDS) this.settings.warn(`${code.name} is slow to load.`);
      return this.briefly(place, seconds);
    };
    for (let tries = 1; ; tries++) {
      this.checkWanted();
      if (code.source) requireUnchanged(code.source);
      const thread = this.isWarm ? this.thread! : this.start();
      try {
        const facts = await thread.ask('load', code, patience);
        thread.loaded.add(keyOf(code));
        return facts;
      } catch (error) {
        this.checkWanted();
        if (!(error instanceof Death)) throw error;
        if (!thread.hasRun && (error.kind !== 'other' || tries >= LOAD_TRIES))
          throw new SimsError('INVALID_MODEL', `Cannot load ${code.name}: ${error.message}.`);
      }
    }
  }

  async clear(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    await thread?.kill();
  }

  private start(): Thread {
    const thread = new Thread(this.settings.mostBytes, ({ message }) => {
      if (thread === this.thread) this.settings.warn(`A thread died between runs: ${message}.`);
    });
    return (this.thread = thread);
  }
}
