import type { Action, Change, ForkOptions, Lineup, Model, PlayOptions, Simulation, Trial } from './contract';
import { fieldsAsParts, fingerprintOf, type Parts } from './fingerprint';
import { imagine } from './imagine';
import { Observable, type Listenable, type Listener, type TypedEvent, type Unsubscribe } from './observable';
import { viewerOf } from './players';
import { defaultPolicy, findPolicy, NEXT } from './policy';
import type { Outlet, Position } from './position';
import { Rng } from './rng';
import { INSIDE, type RunInside } from './run-inside';
import { isWithin, saveOf, type Move, type Save } from './save';
import { policiesByPlayer, Seats, sideOf } from './seats';
import { seedText } from './seed';
import { invalidArgument, SimsError } from './sims-error';
import { isUntouched } from './untouched-dice';

const DEFAULT_MAX_STEPS = 1_000_000;

/** An `Observable` that can be silenced, so that a replay is not heard again. */
class RunEvents<Event extends TypedEvent> extends Observable<Event> implements Outlet {
  muted = false;

  override get listening(): boolean {
    return !this.muted && super.listening;
  }
}

/** What a run asks of its model, beyond the contract. */
export interface Safeguards {
  /** Throws if a trial of the position could hold what its view hides. */
  readonly beforeTrials: (position: Position<unknown, unknown>) => void;
  readonly fingerprintsView: boolean;
}

const NO_MOVES: readonly Move[] = [];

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
  /** In the order of the players. */
  #views: View[] | undefined;
  #history: readonly Action[] | undefined;
  #phase: 'idle' | 'applying' | 'announcing' = 'idle';
  #policyRngs: Map<string | undefined, Rng> | undefined;
  #seats: Seats | undefined;
  #moves = NO_MOVES;
  #fingerprint: string | undefined;
  readonly #safeguards: Safeguards;

  /** `begin` gives the run's position, which is to send its events to `outlet`. */
  constructor(
    readonly model: Model<Params, View, Event, Results>,
    readonly seed: string,
    readonly params: Params,
    safeguards: Safeguards,
    begin: (outlet: Outlet) => Position<View, Results>,
  ) {
    this.#safeguards = safeguards;
    this.#position = begin(this.#events);
  }

  get history(): readonly Action[] {
    this.#history ??= Object.freeze(this.#position.actionsFrom(0));
    return this.#history;
  }

  get done(): boolean {
    return this.#position.rules.done;
  }

  get mover(): string | undefined {
    return this.#position.mover;
  }

  get lastMove(): Move | undefined {
    const { length } = this.#position;
    const marked = this.#moves.at(-1);
    if (marked && marked.at + marked.count === length) return marked;
    return length === 0 ? undefined : { at: length - 1, count: 1 };
  }

  get [INSIDE](): RunInside {
    return { position: this.#position, parts: () => this.#parts() };
  }

  // The methods are arrow functions, so that each can be taken off the run.
  readonly view = (player?: string): View => {
    const viewer = viewerOf(this.#position, player);
    // A listener sees a turn that is half done, and that view must not be kept.
    if (this.#phase === 'applying') return this.#position.view(viewer);
    const index = viewer === undefined ? 0 : this.#position.origin.players.indexOf(viewer);
    this.#views ??= [];
    this.#views[index] ??= this.#position.view(viewer);
    return this.#views[index];
  };
  readonly subscribe = (changed: () => void): Unsubscribe => this.onChange(() => changed());

  readonly actions = (): Action[] => (this.done ? [] : this.#position.rules.actions());

  readonly metrics = (): Results => this.#position.rules.metrics();

  readonly step = (action: Action = NEXT): void => {
    this.#requireIdle('step');
    if (this.model.undoable) this.#position.prepareUndo();
    const mover = this.#seats && this.mover;
    this.#phase = 'applying';
    try {
      this.#position.apply(action);
    } catch (error) {
      this.#heldErrors.length = 0;
      throw error;
    } finally {
      this.#phase = 'idle';
    }
    if (mover !== undefined) this.#seats!.noteMove(mover);
    this.#announceChange('step', action);
  };

  readonly undo = (): void => {
    this.#requireIdle('undo');
    if (!this.model.undoable)
      throw new SimsError('CANNOT_UNDO', `A step of ${this.model.id} cannot be taken back.`);
    const action = this.#position.undo();
    this.#moves = this.#movesBefore(this.#position.length);
    this.#seats?.clear();
    this.#announceChange('undo', action);
  };

  readonly markMove = (move: Move): void => {
    if (!isWithin(move, this.#position.length))
      throw invalidArgument('A move must be one or more of the actions that have been taken.');
    this.#moves = [...this.#movesBefore(move.at), Object.freeze({ ...move })];
  };

  readonly fork = ({ dice }: ForkOptions = {}): Run<Params, View, Event, Results> => {
    this.#requireIdle('fork');
    const { model, seed, params } = this;
    const twin = new Run(model, seed, params, this.#safeguards, (outlet) => this.#position.fork(outlet));
    twin.#moves = this.#moves;
    if (dice !== undefined) twin.#position.changeDice(seedText(dice));
    else if (this.#policyRngs)
      twin.#policyRngs = new Map(Array.from(this.#policyRngs, ([player, rng]) => [player, rng.clone()]));
    return twin;
  };

  readonly imagine = (player?: string): Trial<View, Results> => {
    this.#requireIdle('imagine');
    this.#safeguards.beforeTrials(this.#position);
    const viewer = viewerOf(this.#position, player);
    return imagine(this.#position, this.#policyDice(viewer), viewer);
  };

  readonly play = (
    policy?: Lineup<View, Results>,
    { maxSteps = DEFAULT_MAX_STEPS }: PlayOptions = {},
  ): this => {
    const taken = policy === undefined ? this.#fastForward(maxSteps) : 0;
    if (taken > 0 && this.done) return this;
    const turns = this.#follow(policy, { maxSteps: maxSteps - taken });
    let isOver = false;
    while (!isOver) isOver = turns.next().done === true;
    return this;
  };

  readonly follow = (policy?: Lineup<View, Results>, options?: PlayOptions): Generator<Action, void> =>
    this.#follow(policy, options);

  readonly save = (): Save => {
    const { id: model, rulesVersion } = this.model;
    const { seed, params, history: actions } = this;
    const history = { seed, params, actions, diceChanges: this.#position.diceChanges };
    const save = saveOf({
      model,
      rulesVersion,
      ...history,
      ...(this.#moves.length > 0 && { moves: this.#moves }),
    });
    // A listener sees a turn that is half done, where no replay ends.
    if (this.#phase === 'applying') return save;
    this.#fingerprint ??= fingerprintOf(history, this.#parts());
    return { ...save, fingerprint: this.#fingerprint };
  };

  readonly on: Listenable<Event>['on'] = (type, listener) => this.#events.on(type, listener);
  readonly once: Listenable<Event>['once'] = (type, listener) => this.#events.once(type, listener);
  readonly off: Listenable<Event>['off'] = (type, listener) => this.#events.off(type, listener);
  readonly onAny = (listener: Listener<Event>): Unsubscribe => this.#events.onAny(listener);
  readonly onChange = (listener: Listener<Change>): Unsubscribe => this.#changes.onAny(listener);

  #fastForward(maxSteps: number): number {
    const isHeard = this.#events.listening || this.#changes.listening;
    if (isHeard || !(maxSteps >= 1) || Object.keys(this.model.policies).length > 0) return 0;
    this.#requireIdle('step');
    const steps = this.#position.fastForward(Math.floor(maxSteps));
    if (steps > 0) this.#announceChange('step', NEXT);
    return steps;
  }

  *#follow(
    policy?: Lineup<View, Results>,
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
      if (this.#seats && this.done) this.#seats.clear();
    }
  }

  #parts(): Parts {
    const metrics = unlessBroken(() => fieldsAsParts('metrics', this.metrics(), Infinity));
    const view = this.#safeguards.fingerprintsView ? unlessBroken(() => this.#viewParts()) : [];
    const state = unlessBroken(() => [
      ['the dice', Rng.stateOf(this.#position.rng)],
      ['whether it has ended', this.done],
    ]);
    return [...metrics, ...view, ...state];
  }

  #viewParts(): Parts {
    const { players } = this.model;
    if (players.length === 0) return fieldsAsParts('view', this.view());
    const views = players.flatMap((player) => fieldsAsParts(`view(${player})`, this.view(player)));
    return [...views, ['whose turn it is', players.indexOf(this.mover ?? '')]];
  }

  #movesBefore(length: number): readonly Move[] {
    const last = this.#moves.at(-1);
    if (!last || isWithin(last, length)) return this.#moves;
    return this.#moves.filter((move) => isWithin(move, length));
  }

  /** Each player's policy has dice of its own, so a replay needs only the actions. They change when the game's do. */
  #policyDice(player: string | undefined): Rng {
    this.#policyRngs ??= new Map();
    let rng = this.#policyRngs.get(player);
    if (!rng) {
      rng = new Rng(this.#position.diceChanges.at(-1)?.dice ?? this.seed, streamOf(player));
      this.#policyRngs.set(player, rng);
    }
    return rng;
  }

  #actionsOf(lineup: Lineup<View, Results> | undefined): Iterable<Action> {
    const { model } = this;
    if (lineup === undefined && Object.keys(model.policies).length === 0) return forever(NEXT);
    const given = lineup ?? defaultPolicy(model);
    if (model.players.length === 0) {
      const game = { view: this.view, actions: this.actions, imagine: this.imagine };
      return findPolicy(model.policies, given)(game, this.#policyDice(undefined));
    }
    const begin = (policy: unknown, player: string): Iterable<Action> =>
      findPolicy(model.policies, policy)(sideOf(this, player), this.#policyDice(player));
    this.#seats ??= new Seats(this, begin);
    return this.#seats.turns(policiesByPlayer(model, given));
  }

  /** Whether neither the rules nor a policy has drawn any, so that every seed gives this run. A sweep asks. */
  get drewNoDice(): boolean {
    const rngs = [...(this.#policyRngs ?? [])];
    return (
      this.#position.drewNoDice &&
      rngs.every(([player, rng]) => isUntouched(rng, this.seed, streamOf(player)))
    );
  }

  #requireIdle(method: string): void {
    if (this.#phase === 'idle') return;
    throw new SimsError(
      'STEP_IN_LISTENER',
      `A listener cannot ${method}: the turn that it hears is not over.`,
    );
  }

  #announceChange(type: Change['type'], action: Action): void {
    this.#views = undefined;
    this.#history = undefined;
    this.#fingerprint = undefined;
    if (this.#changes.listening) {
      this.#phase = 'announcing';
      this.#changes.emit({ type, action });
      this.#phase = 'idle';
    }
    if (this.#heldErrors.length > 0) throw this.#heldErrors.pop();
  }
}

/** A fault in a model's `view` or `metrics` must not cost the player the save. */
function unlessBroken(read: () => Parts): Parts {
  try {
    return read();
  } catch {
    return [];
  }
}

function streamOf(player: string | undefined): string {
  return player === undefined ? 'policy' : `policy ${player}`;
}

function* forever(action: Action): Generator<Action> {
  for (;;) yield action;
}
