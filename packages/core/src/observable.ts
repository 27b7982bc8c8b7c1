import { EventEmitter } from 'eventemitter3';

/** An event is plain data, told apart by its `type`. */
export interface TypedEvent {
  readonly type: string;
}

export type EventOfType<Event extends TypedEvent, Type extends Event['type']> = Extract<
  Event,
  { readonly type: Type }
>;
export type Listener<Event> = (event: Event) => void;
export type Unsubscribe = () => void;

/** The observer's side of the pattern: all that an outsider may do with an `Observable`. */
export interface Listenable<Event extends TypedEvent> {
  /** Hears every event of one type. */
  on<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe;
  /** Hears the next event of one type. */
  once<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe;
  off<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): void;
  /** Hears every event, after the listeners of its own type. */
  onAny(listener: Listener<Event>): Unsubscribe;
}

/** The subject's side of the pattern. */
export interface EventSink<Event extends TypedEvent> {
  /** Ask before building an event, so that an unwatched run pays nothing. */
  readonly listening: boolean;
  emit(event: Event): void;
}

interface Subscription {
  readonly channel: string | symbol;
  readonly listener: unknown;
  readonly cancel: Unsubscribe;
}

const ANY = Symbol('any event');

/** A typed subject. Listeners are called at once, in the order in which they were added. */
export class Observable<Event extends TypedEvent> implements Listenable<Event>, EventSink<Event> {
  private readonly emitter = new EventEmitter();
  private subscriptions: readonly Subscription[] = [];

  /** With `onError`, a listener's error goes there and the other listeners still run. Without, `emit` throws it. */
  constructor(private readonly onError?: (error: unknown) => void) {}

  get listening(): boolean {
    return this.subscriptions.length > 0;
  }

  on<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe {
    return this.subscribe(type, listener, false);
  }

  once<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe {
    return this.subscribe(type, listener, true);
  }

  off<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): void {
    for (const subscription of this.subscriptions) {
      if (subscription.channel === type && subscription.listener === listener) subscription.cancel();
    }
  }

  onAny(listener: Listener<Event>): Unsubscribe {
    return this.subscribe(ANY, listener, false);
  }

  emit(event: Event): void {
    if (!this.listening) return;
    this.emitter.emit(event.type, event);
    this.emitter.emit(ANY, event);
  }

  private subscribe<Heard>(channel: string | symbol, listener: Listener<Heard>, once: boolean): Unsubscribe {
    const deliver = (event: Heard): void => {
      if (once) cancel();
      try {
        listener(event);
      } catch (error) {
        if (!this.onError) throw error;
        this.onError(error);
      }
    };
    const cancel = (): void => {
      this.emitter.off(channel, deliver);
      this.subscriptions = this.subscriptions.filter((other) => other.cancel !== cancel);
    };
    this.emitter.on(channel, deliver);
    this.subscriptions = [...this.subscriptions, { channel, listener, cancel }];
    return cancel;
  }
}
