import type { Metrics, Model, Save } from '@sims/core';
import type { VNode } from 'preact';
import { ChangeEmitter } from '../change-emitter';
import type { Presenter } from '../session/presenter';
import type { Progress } from '../session/session';
import type { Start } from '../session/setup';
import type { Tasks } from '../session/tasks';
import type { Frame } from './frame';
import type { AnyPlainBackend, PlainProps } from './props';
import { PlainStage } from './stage';

/** Gives the plain stage its props. The session is in the worker, and the page has only its latest frame. */
export class PlainPresenter extends ChangeEmitter implements Presenter {
  private autoplaying: Promise<boolean> | undefined;

  static async open(model: Model, backend: AnyPlainBackend, tasks: Tasks): Promise<PlainPresenter> {
    const start = await backend.start();
    const frame = await backend.frame();
    return new PlainPresenter(model, backend, tasks, start, frame);
  }

  private constructor(
    private readonly model: Model,
    private readonly backend: AnyPlainBackend,
    private readonly tasks: Tasks,
    readonly start: Start,
    private frame: Frame,
  ) {
    super();
  }

  get progress(): Progress {
    return this.frame.progress;
  }

  get finalMetrics(): Metrics | undefined {
    return this.frame.finalMetrics;
  }

  renderStage(): VNode {
    const { model, start, frame, send, autoplay } = this;
    return <PlainStage model={model} params={start.params} frame={frame} send={send} autoplay={autoplay} />;
  }

  async save(): Promise<Save> {
    return this.backend.save();
  }

  private readonly send: PlainProps['send'] = <Result,>(
    call: (backend: AnyPlainBackend) => Result | Promise<Result>,
  ) => {
    const callAndShow = async (): Promise<Result> => {
      try {
        return await call(this.backend);
      } finally {
        this.show(await this.backend.frame());
      }
    };
    return this.tasks.track(callAndShow());
  };

  private readonly autoplay: PlainProps['autoplay'] = async (policy, milliseconds) => {
    if (this.autoplaying) return this.autoplaying;
    this.autoplaying = this.send((backend) => backend.autoplay(policy, milliseconds));
    try {
      return await this.autoplaying;
    } finally {
      this.autoplaying = undefined;
    }
  };

  private show(frame: Frame): void {
    this.frame.picture?.map.close();
    this.frame = frame;
    this.emitChange();
  }
}
