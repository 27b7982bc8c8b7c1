import type { Metrics, MetricValues, Model, PolicyDefinition, Preset } from '../contract';
import type { TypedEvent } from '../observable';
import type { Param } from '../params/param';
import type { Show } from '../show';

/** The types of a stock model, by name. `rules` is its `Game`, `Adventure` or `Outbreak`. */
export interface StockTypes {
  readonly params: unknown;
  readonly view: unknown;
  readonly event: TypedEvent;
  readonly metrics: Metrics;
  readonly rules: unknown;
}

/**
 * A class in a mod says what it needs of that mod in one type, such as `{ event: Split; params: { healing: number } }`,
 * with any part left out. This is its `event`.
 */
export type OwnEvent<Own> = Own extends { readonly event: infer Event } ? Extract<Event, TypedEvent> : never;

/** The `params` of the same type. */
export type OwnParams<Own> = Own extends { readonly params: infer Params } ? Params : unknown;

/**
 * What a mod gives its classes, member by member. Two types of one name would be compared only by their `Own`,
 * and a class would pass that needs more than its mod has.
 */
export type Given<Argument> = { [Name in keyof Argument]: Argument[Name] };

/** The kind of each of a mod's metrics, by name. */
export type MetricKinds = Readonly<Record<string, keyof MetricValues>>;

/** A table without names: what a mod has of something that it leaves out. */
export type Empty = { readonly [Name in never]: never };

/** A metric that a mod adds. It has either `measure` or `sum`. */
export interface ModMetric<Kind extends keyof MetricValues, Rules, Event> {
  readonly kind: Kind;
  readonly meaning: string;
  /** Reads it from the run as it stands. */
  readonly measure?: (rules: Rules) => MetricValues[NoInfer<Kind>];
  /** What each event adds to it, from 0; `true` adds 1. A run with such a metric builds all of its events. */
  readonly sum?: (event: Event) => number | boolean;
}

/** The stock metrics, and then a mod's own. */
export type ModMetrics<Stock extends StockTypes, Kinds extends MetricKinds> = Stock['metrics'] & {
  readonly [Name in keyof Kinds]: MetricValues[Kinds[Name]];
};

/** What every factory takes, beside its own classes. The stock model's parts come first, and these after them. */
export interface Mod<Stock extends StockTypes, Params, Event extends TypedEvent, Kinds extends MetricKinds> {
  /** Not that of a stock model. */
  readonly id: string;
  readonly rulesVersion: number;
  /** A `param.group` in which everything has a default, and no name is a stock parameter's. */
  readonly params?: Param<Params>;
  /** One of its own events as a sentence. The type that its argument is given is the type of those events. */
  readonly describe?: (event: Event) => string;
  readonly metrics?: {
    readonly [Name in keyof Kinds]: ModMetric<
      Kinds[Name],
      NoInfer<Stock['rules']>,
      NoInfer<Stock['event'] | Event>
    >;
  };
  /** One with a stock policy's name replaces it, and so with presets. */
  readonly policies?: NoInfer<
    Readonly<Record<string, PolicyDefinition<Stock['view'], ModMetrics<Stock, Kinds>>>>
  >;
  readonly presets?: NoInfer<Readonly<Record<string, Preset<Stock['params'] & Params>>>>;
  /** In place of the stock model's, for the policy `search`. */
  readonly score?: (metrics: NoInfer<ModMetrics<Stock, Kinds>>) => number;
  /** Each part that it gives takes the place of the stock model's. */
  readonly show?: Show<
    NoInfer<Stock['params'] & Params>,
    NoInfer<Stock['view']>,
    NoInfer<Stock['event'] | Event>,
    NoInfer<ModMetrics<Stock, Kinds>>
  >;
  /** Default `replay`, which suits any classes. `copy` is far quicker, and needs them to hold no closure. */
  readonly fork?: 'replay' | 'copy';
  /** Default false. True only where taking a move back shows no dice. */
  readonly undoable?: boolean;
}

/** The model that a factory makes of a mod. */
export type Modded<
  Stock extends StockTypes,
  Params,
  Event extends TypedEvent,
  Kinds extends MetricKinds,
> = Model<Stock['params'] & Params, Stock['view'], Stock['event'] | Event, ModMetrics<Stock, Kinds>>;
