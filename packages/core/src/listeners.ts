import { EventEmitter } from 'eventemitter3';
import { COPY } from './copy-method';

interface Subscription {
  readonly type: string | undefined;
  readonly listener: unknown;
  readonly cancel: () => void;
}

const ANY = Symbol('any event');

/** The functions that listen to one subject. They belong to whoever is watching, so a fork has none of them. */
export class Listeners {
  private readonly emitter = new EventEmitter();
  private subscriptions: readonly Subscription[] = [];

  constructor(private readonly onError: ((error: unknown) => void) | undefined) {}

  get any(): boolean {
    return this.subscriptions.length > 0;
  }

  /** Without a type, it hears every event. */
  add(type: string | undefined, listener: (event: never) => void, once: boolean): () => void {
    const deliver = (event: unknown): void => {
      if (once) cancel();
      try {
        listener(event as never);
      } catch (error) {
        if (!this.onError) throw error;
        this.onError(error);
      }
    };
    const cancel = (): void => {
      this.emitter.off(type ?? ANY, deliver);
      this.subscriptions = this.subscriptions.filter((other) => other.cancel !== cancel);
    };
    this.emitter.on(type ?? ANY, deliver);
    this.subscriptions = [...this.subscriptions, { type, listener, cancel }];
    return cancel;
  }

  remove(type: string, listener: unknown): void {
    for (const subscription of this.subscriptions) {
      if (subscription.type === type && subscription.listener === listener) subscription.cancel();
    }
  }

  tell(event: { readonly type: string }): void {
    this.emitter.emit(event.type, event);
    this.emitter.emit(ANY, event);
  }

  [COPY](): undefined {
    return undefined;
  }
}
