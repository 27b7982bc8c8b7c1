import type {
  Action,
  Change,
  ForkOptions,
  Imaginable,
  Model,
  PlayOptions,
  Policy,
  Simulation,
  Trial,
} from './contract';
import { imagine } from './imagine';
import { Observable, type EventOfType, type Listener, type TypedEvent, type Unsubscribe } from './observable';
import { findPolicy, NEXT } from './policy';
import type { Outlet, Position } from './position';
import { Rng } from './rng';
import { saveOf, type Save } from './save';
import { seedText } from './seed';
import { SimsError } from './sims-error';
import { isUntouched } from './untouched-dice';

const DEFAULT_MAX_STEPS = 1_000_000;

/** An `Observable` that can be silenced, so that a replay is not heard again. */
class RunEvents<Event extends TypedEvent> extends Observable<Event> implements Outlet {
  muted = false;

  override get listening(): boolean {
    return !this.muted && super.listening;
  }
}

/** The one implementation of `Simulation`: listeners, policies and saves around a `Position`. */
export class Run<Params, View, Event extends TypedEvent, Results> implements Simulation<
  Params,
  View,
  Event,
  Results
> {
  readonly #hold = (error: unknown): void => {
    // Only the first is thrown, and a listener that always fails must not fill the memory.
    if (this.#heldErrors.length === 0) this.#heldErrors.push(error);
  };
  readonly #events = new RunEvents<Event>(this.#hold);
  readonly #changes = new Observable<Change>(this.#hold);
  readonly #heldErrors: unknown[] = [];
  readonly #position: Position<View, Results>;
  #view: View | undefined;
  #history: readonly Action[] | undefined;
  #phase: 'idle' | 'applying' | 'announcing' = 'idle';
  #policyRng: Rng | undefined;

  /** `begin` gives the run's position, which is to send its events to `outlet`. */
  constructor(
    readonly model: Model<Params, View, Event, Results>,
    readonly seed: string,
    readonly params: Params,
    begin: (outlet: Outlet) => Position<View, Results>,
  ) {
    this.#position = begin(this.#events);
  }

  get history(): readonly Action[] {
    this.#history ??= Object.freeze(this.#position.actionsFrom(0));
    return this.#history;
  }

  get done(): boolean {
    return this.#position.rules.done;
  }

  // These two are bound, because React calls them without `this`.
  readonly view = (): View => {
    // A listener sees a turn that is half done, and that view must not be kept.
    if (this.#phase === 'applying') return this.#position.rules.view();
    this.#view ??= this.#position.rules.view();
    return this.#view;
  };
  readonly subscribe = (changed: () => void): Unsubscribe => this.onChange(() => changed());

  actions(): Action[] {
    return this.done ? [] : this.#position.rules.actions();
  }

  metrics(): Results {
    return this.#position.rules.metrics();
  }

  step(action: Action = NEXT): void {
    this.#requireIdle('step');
    if (this.model.undoable) this.#position.prepareUndo();
    this.#phase = 'applying';
    try {
      this.#position.apply(action);
    } catch (error) {
      this.#heldErrors.length = 0;
      throw error;
    } finally {
      this.#phase = 'idle';
    }
    this.#announceChange('step', action);
  }

  undo(): void {
    this.#requireIdle('undo');
    if (!this.model.undoable)
      throw new SimsError('CANNOT_UNDO', `A step of ${this.model.id} cannot be taken back.`);
    this.#announceChange('undo', this.#position.undo());
  }

  fork({ dice }: ForkOptions = {}): Run<Params, View, Event, Results> {
    this.#requireIdle('fork');
    const twin = new Run<Params, View, Event, Results>(this.model, this.seed, this.params, (outlet) =>
      this.#position.fork(outlet),
    );
    if (dice === undefined) twin.#policyRng = this.#policyRng?.clone();
    else twin.#position.changeDice(seedText(dice));
    return twin;
  }

  imagine(): Trial<View, Results> {
    this.#requireIdle('imagine');
    return imagine(this.#position, this.#policyDice);
  }

  play(policy?: string | Policy<View, Results>, options?: PlayOptions): this {
    const turns = this.follow(policy, options);
    let isOver = false;
    while (!isOver) isOver = turns.next().done === true;
    return this;
  }

  *follow(
    policy?: string | Policy<View, Results>,
    { maxSteps = DEFAULT_MAX_STEPS }: PlayOptions = {},
  ): Generator<Action, void> {
    const choices = this.#actionsOf(policy)[Symbol.iterator]();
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
    const { id: model, rulesVersion } = this.model;
    const { seed, params, history: actions } = this;
    return saveOf({ model, rulesVersion, seed, params, actions, diceChanges: this.#position.diceChanges });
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

  onChange(listener: Listener<Change>): Unsubscribe {
    return this.#changes.onAny(listener);
  }

  /** A policy has dice of its own, so a replay needs only the actions. They change when the game's do. */
  get #policyDice(): Rng {
    this.#policyRng ??= new Rng(this.#position.diceChanges.at(-1)?.dice ?? this.seed, 'policy');
    return this.#policyRng;
  }

  #actionsOf(policy: string | Policy<View, Results> | undefined): Iterable<Action> {
    const { policies } = this.model;
    if (policy === undefined && Object.keys(policies).length === 0) return forever(NEXT);
    const play = typeof policy === 'function' ? policy : findPolicy(policies, policy ?? 'best');
    const game: Imaginable<View, Results> = {
      view: this.view,
      actions: () => this.actions(),
      imagine: () => this.imagine(),
    };
    return play(game, this.#policyDice);
  }

  /** Whether neither the rules nor a policy has drawn any, so that every seed gives this run. A sweep asks. */
  get drewNoDice(): boolean {
    return this.#position.drewNoDice && isUntouched(this.#policyDice, this.seed, 'policy');
  }

  #requireIdle(method: string): void {
    if (this.#phase === 'idle') return;
    throw new SimsError(
      'STEP_IN_LISTENER',
      `A listener cannot ${method}: the turn that it hears is not over.`,
    );
  }

  #announceChange(type: Change['type'], action: Action): void {
    this.#view = undefined;
    this.#history = undefined;
    if (this.#changes.listening) {
      this.#phase = 'announcing';
      this.#changes.emit({ type, action });
      this.#phase = 'idle';
    }
    if (this.#heldErrors.length > 0) throw this.#heldErrors.pop();
  }
}

function* forever(action: Action): Generator<Action> {
  for (;;) yield action;
}
