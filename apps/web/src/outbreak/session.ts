import { NEXT, Observable, type Action, type Save } from '@sims/core';
import { wrap, type Remote } from 'comlink';
import type { Session, Setup } from '../page';
import type { Engine } from './engine';
import type { Frame } from './frame';

/** An outbreak in a worker of its own, which is ended with it. */
export class OutbreakSession implements Session {
  private readonly changes = new Observable<{ type: 'changed' }>();
  private pending: Promise<void> | undefined;

  static async open(setup: Setup, signal: AbortSignal): Promise<OutbreakSession> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<never>((_, reject) => {
      const fail = (): void => reject(new Error('The outbreak’s worker did not start. Reload the page.'));
      worker.addEventListener('error', fail);
      signal.addEventListener('abort', fail);
    });
    try {
      const RemoteEngine = wrap<typeof Engine>(worker);
      const engine = await Promise.race([new RemoteEngine(setup), failure]);
      const { seed, params } = await engine.start();
      return new OutbreakSession(worker, engine, seed, params, await engine.frame());
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  private constructor(
    private readonly worker: Worker,
    private readonly engine: Remote<Engine>,
    readonly seed: string,
    readonly params: unknown,
    public frame: Frame,
  ) {}

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  get history(): Action[] {
    return new Array<Action>(this.frame.timestep).fill(NEXT);
  }

  /** While a step is under way, asking again only waits for it: presses do not pile up behind a slow one. */
  advance(milliseconds = 0): Promise<void> {
    return (this.pending ??= this.engine.advance(milliseconds).then((frame) => {
      this.frame.map.close();
      [this.frame, this.pending] = [frame, undefined];
      this.changes.emit({ type: 'changed' });
    }));
  }

  save(): Promise<Save> {
    return this.engine.save();
  }

  close(): void {
    this.worker.terminate();
  }
}
