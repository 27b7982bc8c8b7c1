import { Observable, type Action, type Model, type Save } from '@sims/core';
import { wrap, type Remote } from 'comlink';
import type { VNode } from 'preact';
import type { Session, Setup } from '../session';
import type { Engines } from '../worker/serve-models';
import type { Engine } from './engine';
import type { Frame } from './frame';
import { PlainStage } from './stage';

type AnyEngine = Engine | Remote<Engine>;

/** A run that is shown through its model's `show`. Its worker is its own, and is ended with it. */
export class PlainSession implements Session {
  readonly history: Action[];
  private readonly changes = new Observable<{ type: 'changed' }>();
  private advancing: Promise<boolean> | undefined;

  static async open(
    model: Model,
    setup: Setup,
    worker: Worker | undefined,
    signal: AbortSignal,
  ): Promise<PlainSession> {
    const close = (): void => worker?.terminate();
    signal.addEventListener('abort', close);
    try {
      const engine = worker
        ? await (await enginesOf(worker)).open(model.id, model.rulesVersion, setup)
        : await (await import('./engine')).Engine.open(model, setup);
      const { seed, params } = await engine.start();
      return new PlainSession(model, engine, close, seed, params, await engine.frame());
    } catch (error) {
      close();
      throw error;
    }
  }

  private constructor(
    readonly model: Model,
    private readonly engine: AnyEngine,
    readonly close: () => void,
    readonly seed: string,
    readonly params: unknown,
    public frame: Frame,
  ) {
    this.history = [...frame.taken];
  }

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  stage(): VNode {
    return <PlainStage session={this} />;
  }

  /** While a step is under way, asking again only waits for it: presses do not pile up behind a slow one. */
  advance(milliseconds: number, policy: string | undefined): Promise<boolean> {
    return (this.advancing ??= this.ask((engine) => engine.advance(milliseconds, policy)).finally(
      () => (this.advancing = undefined),
    ));
  }

  /** Has the engine do something, and shows where that has led, even if it failed. */
  async ask<Result>(deed: (engine: AnyEngine) => Result | Promise<Result>): Promise<Result> {
    try {
      return await deed(this.engine);
    } finally {
      this.show(await this.engine.frame());
    }
  }

  async save(): Promise<Save> {
    return this.engine.save();
  }

  private show(frame: Frame): void {
    this.frame.picture?.map.close();
    this.frame = frame;
    this.history.length = frame.step - frame.taken.length;
    for (const action of frame.taken) this.history.push(action);
    this.changes.emit({ type: 'changed' });
  }
}

/** A worker misses what is sent to it while its modules load, so it speaks first. */
async function enginesOf(worker: Worker): Promise<{ open: Remote<Engines>['open'] }> {
  await new Promise((resolve, reject) => {
    worker.addEventListener('message', resolve, { once: true });
    worker.addEventListener('error', () => reject(new Error('Its worker did not start. Reload the page.')));
  });
  return wrap<Engines>(worker);
}
