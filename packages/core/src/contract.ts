import type { EventSink, Listenable, TypedEvent, Unsubscribe } from './observable';
import type { Param, ParamOverrides } from './params/param';
import type { ParamSchema } from './params/param-schema';
import type { Rng } from './rng';
import type { Save } from './save';
import type { Seed } from './seed';

/** A command in canonical form: `east`, `attack 2`. The same text serves the library, a plan, a save and a link. */
export type Action = string;

interface MetricValues {
  number: number;
  boolean: boolean;
  text: string;
}

export interface MetricSpec {
  readonly kind: keyof MetricValues;
  readonly meaning: string;
}

export type MetricSpecs = Readonly<Record<string, MetricSpec>>;
export type Metrics = Readonly<Record<string, number | boolean | string>>;
export type MetricsOf<Specs extends MetricSpecs> = {
  readonly [Name in keyof Specs]: MetricValues[Specs[Name]['kind']];
};

/** What a policy may see: the position and the choices, but not the dice. */
export interface Playable<View> {
  /** What a player may know. It is the same object until the state changes, and is never changed afterwards. */
  view(): View;
  /** The choices now; none once the run has ended. One that takes a count appears once (`rest 1`). */
  actions(): Action[];
}

/** A way to play, usually a generator. Each action is taken before the next is asked for. Ending is giving up. */
export type Policy<View> = (game: Playable<View>, rng: Rng) => Iterable<Action>;

export interface VersionedPolicy<View> {
  /** Raised whenever the policy's choices change. */
  readonly version: number;
  /** The versions before it. They stay, so that a sweep which began with one can be resumed. */
  readonly earlier?: readonly VersionedPolicy<View>[];
  play(game: Playable<View>, rng: Rng): Iterable<Action>;
}

/** One run of a model's rules: its own `Game` or `Outbreak`. Core wraps it in a `Simulation`. */
export interface Rules<View, Results> extends Playable<View> {
  readonly done: boolean;
  /** Takes one action. An illegal one throws `ILLEGAL_ACTION` with its reason, before anything is changed or drawn. */
  apply(action: Action): void;
  metrics(): Results;
}

/** What a model's author writes. */
export interface ModelDefinition<Params, View, Event extends TypedEvent, Specs extends MetricSpecs> {
  readonly id: string;
  /** A change that alters any run is a new model with the next version, beside the old. */
  readonly rulesVersion: number;
  /** A `param.group` in which everything has a default. */
  readonly params: Param<Params>;
  readonly metrics: Specs;
  /**
   * A model without policies has no player, and its one action is `next`. TypeScript infers from the top
   * down, so put this below `start` for a policy written in place to know the view's type.
   */
  readonly policies?: Readonly<Record<string, VersionedPolicy<NoInfer<View>>>>;
  /** Default false. True only where taking a move back shows no dice. */
  readonly undoable?: boolean;
  /** An event as a sentence. */
  readonly describe: (event: Event) => string;
  readonly start: (
    params: Params,
    rng: Rng,
    events: EventSink<Event>,
  ) => Rules<View, MetricsOf<NoInfer<Specs>>>;
}

export interface PlayOptions {
  /** The run stops, unfinished, after this many actions. Default 1,000,000. */
  readonly maxSteps?: number;
}

/** One run, from its seed. A listener's error is held, and thrown once the turn is complete and recorded. */
export interface Simulation<
  Params = unknown,
  View = unknown,
  Event extends TypedEvent = TypedEvent,
  Results = Metrics,
>
  extends Listenable<Event>, Playable<View> {
  readonly seed: string;
  /** Complete and frozen. */
  readonly params: Params;
  /** The actions taken so far. */
  readonly history: readonly Action[];
  readonly done: boolean;
  /** Takes one action, `next` unless given. An illegal one throws with its reason and changes nothing. */
  step(action?: Action): void;
  /** Takes back the last action, if the model is undoable. It emits no events. */
  undo(): void;
  /** Plays on until the run ends or the policy gives up. The policy is `best` unless given, or `next` throughout. */
  play(policy?: string | Policy<View>, options?: PlayOptions): this;
  /** Like `play`, one action at a time: each is yielded after it has been taken. */
  follow(policy?: string | Policy<View>, options?: PlayOptions): Generator<Action, void>;
  metrics(): Results;
  /** Plain JSON, which the model's `load` turns into this very position. */
  save(): Save;
  /** Calls `changed` once after each step or undo. With `view`, it suits React's `useSyncExternalStore`. */
  readonly subscribe: (changed: () => void) => Unsubscribe;
  readonly view: () => View;
}

/** A model, as `defineModel` makes it. Without type arguments it stands for any model. */
export interface Model<
  Params = unknown,
  View = unknown,
  Event extends TypedEvent = TypedEvent,
  Results = Metrics,
> {
  readonly id: string;
  readonly rulesVersion: number;
  readonly params: ParamSchema<Params>;
  readonly metrics: MetricSpecs;
  readonly policies: Readonly<Record<string, VersionedPolicy<View>>>;
  readonly undoable: boolean;
  describe(event: Event): string;
  /** Starts a run. Parameters that are left out keep their defaults. */
  create(options: {
    readonly seed: Seed;
    readonly params?: Params | ParamOverrides<Params>;
  }): Simulation<Params, View, Event, Results>;
  /** Replays a save of this model. Throws `INVALID_SAVE` or `UNSUPPORTED_VERSION`. */
  load(save: unknown): Simulation<Params, View, Event, Results>;
}
