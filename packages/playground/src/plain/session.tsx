import { Observable, type Action, type Metrics, type Model, type Save } from '@sims/core';
import type { VNode } from 'preact';
import type { Watch } from '../effort';
import type { Session } from '../session';
import type { Frame } from './frame';
import type { AnyEngine, PlainRun } from './plain-run';
import { PlainStage } from './stage';

/** A run that is shown through its model's `show`. */
export class PlainSession implements Session, PlainRun {
  readonly history: Action[];
  wasShown = false;
  private readonly changes = new Observable<{ type: 'changed' }>();
  private advancing: Promise<boolean> | undefined;

  static async open(model: Model, engine: AnyEngine, watch: Watch): Promise<PlainSession> {
    const { seed, params } = await engine.start();
    return new PlainSession(model, engine, watch, seed, params, await engine.frame());
  }

  private constructor(
    readonly model: Model,
    private readonly engine: AnyEngine,
    private readonly watch: Watch,
    readonly seed: string,
    readonly params: unknown,
    public frame: Frame,
  ) {
    this.history = [...frame.taken];
  }

  get ending(): Metrics | undefined {
    return this.frame.ending;
  }

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  stage(): VNode {
    return <PlainStage session={this} />;
  }

  advance(milliseconds: number, policy: string | undefined): Promise<boolean> {
    this.wasShown = true;
    return (this.advancing ??= this.ask((engine) => engine.advance(milliseconds, policy)).finally(
      () => (this.advancing = undefined),
    ));
  }

  ask<Result>(deed: (engine: AnyEngine) => Result | Promise<Result>): Promise<Result> {
    const work = async (): Promise<Result> => {
      try {
        return await deed(this.engine);
      } finally {
        this.show(await this.engine.frame());
      }
    };
    return this.watch.awaiting(work());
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
