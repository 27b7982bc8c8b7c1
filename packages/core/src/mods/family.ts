import type { Learning, Metrics, PolicyDefinition, Preset, Rules, SpecsOf } from '../contract';
import type { EventSink, TypedEvent } from '../observable';
import type { Param } from '../params/param';
import type { Rng } from '../rng';
import type { Show } from '../show';

/**
 * The types of a family, by name. A package extends this, and writes `this['own']` wherever one of them
 * depends on the mod. Core fills that in for each mod, with its `params`, `event` and `classes`, and
 * with `parts`, the union of the models in its `mods`.
 */
export interface FamilyTypes {
  readonly own: unknown;
  readonly params: unknown;
  readonly view: unknown;
  readonly event: TypedEvent;
  readonly metrics: Metrics;
  /** Its `Game`, `Adventure` or `Outbreak`. */
  readonly rules: unknown;
  /** The classes that a mod may have, under keys such as `monsters`. */
  readonly classes: object;
}

/** A stock model and all its mods, as their package describes them. */
export interface Family<Types extends FamilyTypes> {
  /** The stock model's id. */
  readonly id: string;
  /** The keys under which a mod has its classes. */
  readonly classKeys: readonly (keyof Types['classes'] & string)[];
  /** True if it refuses fields in a mod's classes, so that all their state is in the view. */
  readonly refusesFields?: boolean;
  /** The stock parts of a model that has this mod's classes. The stock model is a mod without any. */
  partsFor(
    mod: {
      readonly id: string;
      readonly params?: Param<unknown>;
      readonly hidesNothing?: boolean;
    } & Types['classes'],
  ): StockParts<Types>;
}

/** What a family gives each of its models. Core adds the mod's own parameters, metrics and so on after these. */
export interface StockParts<Types extends FamilyTypes> {
  readonly params: Param<Types['params']>;
  readonly presets?: Readonly<Record<string, Preset<Types['params']>>>;
  readonly metrics: SpecsOf<Types['metrics']>;
  readonly policies?: Readonly<Record<string, PolicyDefinition<Types['view'], Types['metrics']>>>;
  readonly score?: (metrics: Types['metrics']) => number;
  readonly show: Show<Types['params'], Types['view'], Types['event'], Types['metrics']>;
  readonly learning?: Learning<Types['params'], Types['view']>;
  /** It passes an event that it does not know to `other`. */
  readonly describe: (event: Types['event'], other: (event: never) => string) => string;
  readonly start: (
    params: Types['params'],
    rng: Rng,
    events: EventSink<Types['event']>,
  ) => Rules<Types['view'], Types['metrics']>;
  /** For a check of a mod's classes that needs the model's default parameters. It throws `INVALID_MODEL`. */
  readonly checkClasses?: (defaults: Types['params']) => void;
}
