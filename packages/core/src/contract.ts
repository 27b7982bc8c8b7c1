import type { EventSink, Listenable, TypedEvent, Unsubscribe } from './observable';
import type { Param, ParamOverrides } from './params/param';
import type { ParamSchema } from './params/param-schema';
import type { REDRAW } from './redraw';
import type { Rng } from './rng';
import type { DiceChange, Move, Save } from './save';
import type { Seed } from './seed';
import type { Show } from './show';

/** A command in canonical form: `east`, `attack 2`. The same text serves the library, a plan, a save and a link. */
export type Action = string;

/** A function that needs no `this`. It is compared as a method is, so that a model with players is still a `Model`. */
type Detached<Given extends unknown[], Result> = { method(...given: Given): Result }['method'];

/** The kinds of metric, each with the type of its values. */
export interface MetricValues {
  number: number;
  boolean: boolean;
  text: string;
}

/** One of a model's metrics: the type of its value, and a line of help. */
export interface MetricSpec {
  readonly kind: keyof MetricValues;
  readonly meaning: string;
}

/** A model's metrics, by name. */
export type MetricSpecs = Readonly<Record<string, MetricSpec>>;
/** What a run has come to so far, by the names of its metrics. */
export type Metrics = Readonly<Record<string, number | boolean | string>>;
/** The values of some metrics, typed by their kinds. */
export type MetricsOf<Specs extends MetricSpecs> = {
  readonly [Name in keyof Specs]: MetricValues[Specs[Name]['kind']];
};

/** A spec for each of some metrics: the reverse of `MetricsOf`. */
export type SpecsOf<Results extends Metrics> = {
  readonly [Name in keyof Results]: MetricSpec & {
    readonly kind: Results[Name] extends number
      ? 'number'
      : Results[Name] extends boolean
        ? 'boolean'
        : 'text';
  };
};

/** What a policy may see: the position and the choices, but not the dice. */
export interface Playable<View> {
  /** What a player may know. It is the same object until the state changes, and is never changed afterwards. */
  view(): View;
  /** The choices now; none once the run has ended. One that takes a count appears once (`rest 1`). */
  actions(): Action[];
}

/** The game that a policy is given. */
export interface Imaginable<View, Results = Metrics, Player extends string = string> extends Playable<View> {
  /** In a model with players, the one whose side this is. The view is theirs, and so is each trial. */
  readonly player?: Player;
  /** This position to try things on, with dice that are not the real ones, and are fresh at each call. */
  imagine(): Trial<View, Results, Player>;
}

/** An imagined run. Nothing that is done to it reaches the game. */
export interface Trial<View, Results = Metrics, Player extends string = string> extends Imaginable<
  View,
  Results,
  Player
> {
  readonly done: boolean;
  /** The model's players, if it has any. */
  readonly players?: readonly Player[];
  /** Whose turn it is. Nobody's, once the trial has ended or if the model has no players. */
  readonly mover?: Player;
  /** Default: the view of the player who imagined it. What the others hold here is imagined too. */
  view(player?: Player): View;
  imagine(player?: Player): Trial<View, Results, Player>;
  /** Takes one action, `next` unless given. An illegal one throws with its reason and changes nothing. */
  step(action?: Action): void;
  metrics(): Results;
}

/** A way to play, usually a generator. Each action is taken before the next is asked for. Ending is giving up. */
export type Policy<View, Results = Metrics, Player extends string = string> = (
  game: Imaginable<View, Results, Player>,
  rng: Rng,
) => Iterable<Action>;

/** One policy for every side, or a policy for each of some players. A policy is a function, or the name of one. */
export type Lineup<View, Results = Metrics, Player extends string = string> =
  | string
  | Policy<View, Results, Player>
  | { readonly [Name in Player]?: string | Policy<View, Results, Player> };

/** A policy as a model lists it. */
export interface PolicyDefinition<View, Results = Metrics, Player extends string = string> {
  /** Raised whenever the policy's choices change. */
  readonly version: number;
  play(game: Imaginable<View, Results, Player>, rng: Rng): Iterable<Action>;
}

/** One run of a model's rules: its own `Game` or `Outbreak`. Core wraps it in a `Simulation`. */
export interface Rules<View, Results, Player extends string = string> {
  readonly done: boolean;
  /** Whose turn it is. A model with players needs it. It is not asked once the run has ended. */
  mover?(): Player;
  /** What a player may know, as an object that is never changed afterwards. Without players, it is given nothing. */
  view(player: Player): View;
  /** The choices now. One that takes a count appears once (`rest 1`). */
  actions(): Action[];
  /** Takes one action. An illegal one throws `ILLEGAL_ACTION` with its reason, before anything is changed or drawn. */
  apply(action: Action): void;
  /**
   * For a model without a player: takes up to `most` steps at once, just as `apply` would, and gives how many it took.
   * `play` asks first while nobody listens, and takes the rest one by one.
   */
  fastForward?(most: number): number;
  metrics(): Results;
  /** Draws afresh, from `rng`, what the view hides. With players, that is the view of `player`. It must stay as it is. */
  [REDRAW]?(rng: Rng, player: Player): void;
}

/** A named set of parameters. A save, a link and a run's seed hold its values, and not its name. */
export interface Preset<Params> {
  /** One line of help. */
  readonly meaning: string;
  readonly params: ParamOverrides<Params>;
}

/** Is given a save of an earlier `rulesVersion`, and gives its parameters and actions under today's rules. */
export type Upgrade = (save: Save) => Partial<Pick<Save, 'params' | 'actions' | 'diceChanges'>>;

/** A game as a learner takes it: a fixed list of actions, and a position as numbers. `sims env` serves them. */
export interface Learning<Params, View> {
  /** Every action that can ever be legal with these parameters. */
  actions(params: Params): readonly Action[];
  /** Finite numbers, and with the same parameters always as many. */
  observe(view: View, params: Params): ArrayLike<number>;
}

/** What a model's author writes. */
export interface ModelDefinition<
  Params,
  View,
  Event extends TypedEvent,
  Specs extends MetricSpecs,
  PolicyView = View,
  Player extends string = string,
> {
  readonly id: string;
  /** Raise it when a change would alter any run. */
  readonly rulesVersion: number;
  /** Without it, saves and links of earlier versions are refused. */
  readonly upgrade?: Upgrade;
  /** A `param.group` in which everything has a default. */
  readonly params: Param<Params>;
  /** They are checked when the model is defined. */
  readonly presets?: Readonly<Record<string, Preset<NoInfer<Params>>>>;
  readonly metrics: Specs;
  /** The names of those who take turns, if there are two or more. Such a model always has the policy `random`. */
  readonly players?: readonly Player[];
  /**
   * A model without policies has no player, and its one action is `next`. TypeScript infers from the top
   * down, so put this below `start` for a policy written in place to know the view's type.
   */
  readonly policies?: Readonly<
    Record<string, PolicyDefinition<NoInfer<PolicyView>, MetricsOf<NoInfer<Specs>>, NoInfer<Player>>>
  >;
  /** How good an ending is for a player: higher is better, on any scale. A model with policies then has one named `search`. */
  readonly score?: (metrics: MetricsOf<NoInfer<Specs>>, player: NoInfer<Player>) => number;
  /**
   * `replay`, the default, forks by replaying the history, and suits any rules. `copy` copies their objects,
   * in a time that does not grow with the history, and needs them to hold no closure.
   */
  readonly fork?: 'replay' | 'copy';
  /** Default false. True only where taking a move back shows no dice. */
  readonly undoable?: boolean;
  /** True if the view shows all that `start` draws. Rules that draw there need this or a `[REDRAW]` to be searched. */
  readonly hidesNothing?: boolean;
  /** How it looks in a host. Like `policies`, it goes below `start`. */
  readonly show?: Show<NoInfer<Params>, NoInfer<View>, NoInfer<Event>, MetricsOf<NoInfer<Specs>>>;
  /** For learners in other languages. It goes below `start` too. */
  readonly learning?: Learning<NoInfer<Params>, NoInfer<View>>;
  /** The id of the model that this one is a mod of. */
  readonly family?: string;
  /** An event as a sentence. Default: its type. */
  readonly describe?: (event: Event) => string;
  readonly start: (
    params: Params,
    rng: Rng,
    events: EventSink<Event>,
  ) => Rules<View, MetricsOf<NoInfer<Specs>>, NoInfer<Player>>;
}

/** How a fork differs from its parent. */
export interface ForkOptions {
  /** Any text or number: the seed of all that is drawn from here on. Without it, the fork has its parent's dice. */
  readonly dice?: Seed;
}

/** An action was taken, or taken back. */
export interface Change {
  readonly type: 'step' | 'undo';
  readonly action: Action;
}

/** The limits of `play` and `follow`. */
export interface PlayOptions {
  /** The run stops, unfinished, after this many actions. Default 1,000,000. */
  readonly maxSteps?: number;
}

/**
 * One run, from its seed. A listener's error is held, and thrown once the turn is complete and recorded.
 * Every method can be taken off it, as in `const { step } = game`.
 */
export interface Simulation<
  Params = unknown,
  View = unknown,
  Event extends TypedEvent = TypedEvent,
  Results = Metrics,
  Player extends string = string,
>
  extends Listenable<Event>, Imaginable<View, Results, Player> {
  /** The model that made it, which has the sentences for its events. */
  readonly model: Model<Params, View, Event, Results, Player>;
  readonly seed: string;
  /** Complete and frozen. */
  readonly params: Params;
  /** The actions taken so far. */
  readonly history: readonly Action[];
  readonly done: boolean;
  /** Whose turn it is. Nobody's, once the run has ended or if the model has no players. */
  readonly mover: Player | undefined;
  /** Takes one action, `next` unless given. An illegal one throws with its reason and changes nothing. */
  step(action?: Action): void;
  /** Takes back the last action, if the model is undoable. It emits no events. */
  undo(): void;
  /** The last move that was marked, if it is the end of the history, or else the last action alone. */
  readonly lastMove: Move | undefined;
  /** Marks some of the actions taken as one move of the player's, in place of any later marks. A save keeps it. */
  markMove(move: Move): void;
  /**
   * Plays on until the run ends, a policy gives up, or a player who was given none is to move. A player's policy
   * goes on where it was in the next call. The default is `best`, or `next` throughout. With players and no `best`,
   * it is `search`, or else `random`.
   */
  play(policy?: Lineup<View, Results, Player>, options?: PlayOptions): this;
  /** Like `play`, one action at a time: each is yielded after it has been taken. */
  follow(policy?: Lineup<View, Results, Player>, options?: PlayOptions): Generator<Action, void>;
  metrics(): Results;
  /** A run of its own from this position, with this one's seed, parameters and history, and no listeners. */
  fork(options?: ForkOptions): Simulation<Params, View, Event, Results, Player>;
  /** Plain JSON, which the model's `load` turns into this very position. */
  save(): Save;
  /** Tells of each step and each undo, once it is complete. */
  onChange(listener: (change: Change) => void): Unsubscribe;
  /** The same, with nothing told. With `view`, it suits React's `useSyncExternalStore`. */
  readonly subscribe: (changed: () => void) => Unsubscribe;
  /** What a player may know. Default: the mover, or the first player once the run has ended. */
  readonly view: Detached<[player?: Player], View>;
  /** A trial in which all that the player's view hides is drawn afresh. The default is that of `view`. */
  imagine(player?: Player): Trial<View, Results, Player>;
}

/** How a run begins. */
export interface CreateOptions<Params> {
  readonly seed: Seed;
  /** One of `presets`, in any letter case. */
  readonly preset?: string;
  readonly params?: Params | ParamOverrides<Params>;
  /** A save's, to take its actions again one by one. */
  readonly diceChanges?: readonly DiceChange[];
}

/** A model, as `defineModel` makes it. Without type arguments it stands for any model. */
export interface Model<
  Params = unknown,
  View = unknown,
  Event extends TypedEvent = TypedEvent,
  Results = Metrics,
  Player extends string = string,
> {
  readonly id: string;
  readonly rulesVersion: number;
  readonly upgrade: Upgrade | undefined;
  readonly params: ParamSchema<Params>;
  readonly presets: Readonly<Record<string, Preset<unknown>>>;
  readonly metrics: MetricSpecs;
  /** None, unless two or more take turns. */
  readonly players: readonly Player[];
  readonly policies: Readonly<Record<string, PolicyDefinition<View, Results, Player>>>;
  /** How good an ending is, if the model says. A model with players needs to be told for whom. */
  readonly score?: Detached<[metrics: Results, player?: Player], number>;
  readonly undoable: boolean;
  /** Its id, or for a mod that of its stock model. */
  readonly family: string;
  readonly show: Show<Params, View, Event, Results>;
  readonly learning: Learning<Params, View> | undefined;
  describe(event: Event): string;
  /** Starts a run. Parameters that are left out keep the preset's values, or else their defaults. */
  create(options: CreateOptions<Params>): Simulation<Params, View, Event, Results, Player>;
  /**
   * Like `create`, but starts a game that `show.isFair` accepts: that of `seed`, or else of the first of 100 seeds
   * that are drawn from it. The run's own `seed` says which. Throws `INVALID_ARGUMENT` if none is fair.
   */
  deal(options: CreateOptions<Params>): Simulation<Params, View, Event, Results, Player>;
  /** Replays a save of this model. Throws `INVALID_SAVE`, `UNSUPPORTED_VERSION` or `RULES_CHANGED`. */
  load(save: unknown): Simulation<Params, View, Event, Results, Player>;
}
