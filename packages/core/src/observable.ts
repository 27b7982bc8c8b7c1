import { Listeners } from './listeners';

/** An event is plain data, told apart by its `type`. */
export interface TypedEvent {
  readonly type: string;
}

/** The member of a union of events that has this `type`. */
export type EventOfType<Event extends TypedEvent, Type extends Event['type']> = Extract<
  Event,
  { readonly type: Type }
>;
/** Hears an event. A fork has none of its parent's. */
export type Listener<Event> = (event: Event) => void;
/** Removes the listener whose adding gave it. */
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

/** An observer that is a part of a model's state. A fork copies it and its ties, where it drops a listener. */
export interface Observer<Event extends TypedEvent> {
  notify(event: Event): void;
}

/** What can be listened to, and observed by another part of the model. */
export interface Subject<Event extends TypedEvent> extends Listenable<Event> {
  /** It is told every event, before any listener. */
  attach(observer: Observer<Event>): void;
  detach(observer: Observer<Event>): void;
}

const NOBODY = Object.freeze([]);

/** A typed subject. Observers and then listeners are called at once, in the order in which they were added. */
export class Observable<Event extends TypedEvent> implements Subject<Event>, EventSink<Event> {
  /** Most subjects have one observer, and a fork then has no list to copy. */
  private first: Observer<Event> | undefined = undefined;
  private others: readonly Observer<Event>[] = NOBODY;
  /** Made when first needed: most subjects never have any. */
  private listeners: Listeners | undefined = undefined;

  /** With `onError`, a listener's error goes there and the other listeners still run. Without, `emit` throws it. */
  constructor(private readonly onError?: (error: unknown) => void) {}

  get listening(): boolean {
    return this.first !== undefined || (this.listeners !== undefined && this.listeners.any);
  }

  attach(observer: Observer<Event>): void {
    if (this.first) this.others = [...this.others, observer];
    else this.first = observer;
  }

  detach(observer: Observer<Event>): void {
    const [first, ...others] = [this.first, ...this.others].filter((one) => one !== observer);
    this.first = first;
    this.others = others.length > 0 ? (others as Observer<Event>[]) : NOBODY;
  }

  on<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe {
    return this.listen(type, listener, false);
  }

  once<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe {
    return this.listen(type, listener, true);
  }

  off<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): void {
    this.listeners?.remove(type, listener);
  }

  onAny(listener: Listener<Event>): Unsubscribe {
    return this.listen(undefined, listener, false);
  }

  emit(event: Event): void {
    if (!this.listening) return;
    const { first, others } = this;
    first?.notify(event);
    for (const observer of others) observer.notify(event);
    this.listeners?.tell(event);
  }

  private listen(type: string | undefined, listener: Listener<never>, once: boolean): Unsubscribe {
    this.listeners ??= new Listeners(this.onError);
    return this.listeners.add(type, listener, once);
  }
}
