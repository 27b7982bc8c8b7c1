import type { Learning, MetricValues, PolicyDefinition, Preset, Upgrade } from '../contract';
import type { TypedEvent } from '../observable';
import type { Param } from '../params/param';
import type { Show } from '../show';
import type { FamilyTypes } from './family';

/** The kind of each of a mod's metrics, by name. */
export type MetricKinds = Readonly<Record<string, keyof MetricValues>>;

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
export type ModMetrics<Types extends FamilyTypes, Kinds extends MetricKinds> = Types['metrics'] & {
  readonly [Name in keyof Kinds]: MetricValues[Kinds[Name]];
};

/** An event as a sentence. */
export type Sentence = (event: never) => string;

/** A sentence for each type of event. */
export type Sentences = Readonly<Record<string, Sentence>>;

/**
 * What every factory takes, beside its own classes. The stock model's parts come first, then those of `mods`, and
 * then these. `Types` are those of the model that is made, but for the metrics in `Kinds`.
 */
export interface Mod<Types extends FamilyTypes, Params, Describe, Kinds extends MetricKinds, Parts> {
  /** Not that of a stock model. */
  readonly id: string;
  readonly rulesVersion: number;
  /** Mods of the same model to build on. It has all that they define, and what it defines itself replaces theirs. */
  readonly mods?: Parts;
  /** Without it, saves and links of earlier versions are refused. */
  readonly upgrade?: Upgrade;
  /** A `param.group` in which everything has a default, and no name is a stock parameter's. */
  readonly params?: Param<Params>;
  /** Its own events as sentences: a function for each type, or one for all. Their arguments give the events' types. */
  readonly describe?: Describe;
  readonly metrics?: {
    readonly [Name in keyof Kinds]: ModMetric<Kinds[Name], NoInfer<Types['rules']>, NoInfer<Types['event']>>;
  };
  /** One with a stock policy's name replaces it, and so with presets. */
  readonly policies?: NoInfer<
    Readonly<Record<string, PolicyDefinition<Types['view'], ModMetrics<Types, Kinds>>>>
  >;
  readonly presets?: NoInfer<Readonly<Record<string, Preset<Types['params']>>>>;
  /** In place of the stock model's, for the policy `search`. */
  readonly score?: (metrics: NoInfer<ModMetrics<Types, Kinds>>) => number;
  /** In place of the stock model's, for `sims env`. */
  readonly learning?: NoInfer<Learning<Types['params'], Types['view']>>;
  /** Each part that it gives takes the place of the stock model's. */
  readonly show?: Show<
    NoInfer<Types['params']>,
    NoInfer<Types['view']>,
    NoInfer<Types['event']>,
    NoInfer<ModMetrics<Types, Kinds>>
  >;
  /** Default `replay`, which suits any classes. `copy` is far quicker, and needs them to hold no closure. */
  readonly fork?: 'replay' | 'copy';
  /** Default false. True only where taking a move back shows no dice. */
  readonly undoable?: boolean;
  /** True if the view shows all that the constructors of its classes draw. Others need a `[REDRAW]` to be searched. */
  readonly hidesNothing?: boolean;
}

/** A mod of any family, as its author wrote it. */
export type WrittenMod = Mod<FamilyTypes, unknown, Sentence | Sentences, MetricKinds, readonly unknown[]>;

/** The same with its `mods` merged in, as `defineMod` takes it. */
export interface AnyMod extends Omit<WrittenMod, 'mods' | 'describe'> {
  readonly sentences?: Sentences;
  /** For an event that neither `sentences` nor the stock model knows. */
  readonly describe?: (event: TypedEvent) => string;
}
