import type {
  Action,
  MetricSpecs,
  MetricsOf,
  ModelDefinition,
  PlayOptions,
  Policy,
  Rules,
  Simulation,
} from './contract';
import { Observable, type EventOfType, type Listener, type TypedEvent, type Unsubscribe } from './observable';
import { findPolicy, NEXT } from './policy';
import { Rng } from './rng';
import { SAVE_FORMAT, type Save } from './save';
import { SimsError } from './sims-error';
import { quote } from './text';

const DEFAULT_MAX_STEPS = 1_000_000;

/** An `Observable` that can be silenced, so that an undo's replay is not heard again. */
class RunEvents<Event extends TypedEvent> extends Observable<Event> {
  muted = false;

  override get listening(): boolean {
    return !this.muted && super.listening;
  }
}

/** The one implementation of `Simulation`: seeding, listeners, history and saves around a model's own rules. */
export class Run<Params, View, Event extends TypedEvent, Specs extends MetricSpecs> implements Simulation<
  Params,
  View,
  Event,
  MetricsOf<Specs>
> {
  readonly #definition: ModelDefinition<Params, View, Event, Specs>;
  readonly #hold = (error: unknown): void => {
    // Only the first is thrown, and a listener that always fails must not fill the memory.
    if (this.#heldErrors.length === 0) this.#heldErrors.push(error);
  };
  readonly #events = new RunEvents<Event>(this.#hold);
  readonly #changes = new Observable<{ type: 'changed' }>(this.#hold);
  readonly #heldErrors: unknown[] = [];
  readonly #actions: Action[] = [];
  /** Nothing while they have to be rebuilt from the history. */
  #current: Rules<View, MetricsOf<Specs>> | undefined;
  #view: View | undefined;
  #history: readonly Action[] | undefined;
  #phase: 'idle' | 'applying' | 'announcing' = 'idle';
  #policyRng: Rng | undefined;

  constructor(
    definition: ModelDefinition<Params, View, Event, Specs>,
    readonly seed: string,
    readonly params: Params,
  ) {
    this.#definition = definition;
    this.#current = this.#replay();
  }

  get history(): readonly Action[] {
    return (this.#history ??= Object.freeze([...this.#actions]));
  }

  get done(): boolean {
    return this.#rules.done;
  }

  // These two are bound, because React calls them without `this`.
  readonly view = (): View =>
    this.#phase === 'applying' ? this.#rules.view() : (this.#view ??= this.#rules.view());
  readonly subscribe = (changed: () => void): Unsubscribe => this.#changes.on('changed', () => changed());

  actions(): Action[] {
    return this.done ? [] : this.#rules.actions();
  }

  metrics(): MetricsOf<Specs> {
    return this.#rules.metrics();
  }

  step(action: Action = NEXT): void {
    this.#requireIdle('step');
    if (this.done) throw new SimsError('RUN_ENDED', 'The run has ended.');
    if (typeof action !== 'string')
      throw new SimsError('ILLEGAL_ACTION', `An action is text, not ${quote(action)}.`);
    this.#phase = 'applying';
    try {
      this.#rules.apply(action);
    } catch (error) {
      // A refusal has changed nothing, but rules that fail may have stopped half-way.
      if (!(error instanceof SimsError && error.code === 'ILLEGAL_ACTION')) this.#current = undefined;
      this.#heldErrors.length = 0;
      throw error;
    } finally {
      this.#phase = 'idle';
    }
    this.#actions.push(action);
    this.#announceChange();
  }

  undo(): void {
    this.#requireIdle('undo');
    if (!this.#definition.undoable) {
      throw new SimsError('CANNOT_UNDO', `A step of ${this.#definition.id} cannot be taken back.`);
    }
    if (this.#actions.pop() === undefined) throw new SimsError('CANNOT_UNDO', 'There is nothing to undo.');
    this.#current = this.#replay();
    this.#announceChange();
  }

  play(policy?: string | Policy<View>, options?: PlayOptions): this {
    const turns = this.follow(policy, options);
    while (!turns.next().done);
    return this;
  }

  *follow(
    policy?: string | Policy<View>,
    { maxSteps = DEFAULT_MAX_STEPS }: PlayOptions = {},
  ): Generator<Action, void> {
    const choices = this.#consult(policy)[Symbol.iterator]();
    try {
      // A policy is never asked about a run that has ended.
      for (let steps = 0; steps < maxSteps && !this.done; steps++) {
        const choice = choices.next();
        if (choice.done) return;
        this.step(choice.value);
        yield choice.value;
      }
    } finally {
      choices.return?.();
    }
  }

  save(): Save {
    const { id: model, rulesVersion } = this.#definition;
    const params = this.params as Save['params'];
    return {
      formatVersion: SAVE_FORMAT,
      model,
      rulesVersion,
      seed: this.seed,
      params,
      actions: this.history,
    };
  }

  on<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe {
    return this.#events.on(type, listener);
  }

  once<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): Unsubscribe {
    return this.#events.once(type, listener);
  }

  off<Type extends Event['type']>(type: Type, listener: Listener<EventOfType<Event, Type>>): void {
    this.#events.off(type, listener);
  }

  onAny(listener: Listener<Event>): Unsubscribe {
    return this.#events.onAny(listener);
  }

  get #rules(): Rules<View, MetricsOf<Specs>> {
    return (this.#current ??= this.#replay());
  }

  #replay(): Rules<View, MetricsOf<Specs>> {
    this.#events.muted = true;
    try {
      const rules = this.#definition.start(this.params, new Rng(this.seed), this.#events);
      for (const action of this.#actions) rules.apply(action);
      return rules;
    } finally {
      this.#events.muted = false;
    }
  }

  #consult(policy: string | Policy<View> | undefined): Iterable<Action> {
    const { policies = {} } = this.#definition;
    if (policy === undefined && Object.keys(policies).length === 0) return forever(NEXT);
    const play = typeof policy === 'function' ? policy : findPolicy(policies, policy ?? 'best');
    // The policy has dice of its own, so a replay needs only the actions.
    this.#policyRng ??= new Rng(this.seed, 'policy');
    return play({ view: this.view, actions: () => this.actions() }, this.#policyRng);
  }

  #requireIdle(method: string): void {
    if (this.#phase === 'idle') return;
    throw new SimsError(
      'STEP_IN_LISTENER',
      `A listener cannot ${method}: the turn that it hears is not over.`,
    );
  }

  #announceChange(): void {
    this.#view = this.#history = undefined;
    if (this.#changes.listening) {
      this.#phase = 'announcing';
      this.#changes.emit({ type: 'changed' });
      this.#phase = 'idle';
    }
    if (this.#heldErrors.length > 0) throw this.#heldErrors.pop();
  }
}

function* forever(action: Action): Generator<Action> {
  for (;;) yield action;
}
