// How the types of a mod's model follow from what the mod has.
import type { Metrics } from '../contract';
import type { TypedEvent } from '../observable';
import type { FamilyTypes } from './family';

/** What a factory takes in `mods`: a model whose view is its family's. */
export interface PartOfFamily<Types extends FamilyTypes> {
  create(options: never): { view(): Types['view'] };
}

export type ParamsIn<Part> = Part extends { readonly params: { readonly defaults: infer Params } }
  ? Params
  : never;

export type ViewIn<Part> = Part extends { create(options: never): { view(): infer View } } ? View : never;

type MetricsIn<Part> = Part extends { create(options: never): { metrics(): infer Results } }
  ? Results
  : never;

export type EventIn<Part> = Part extends { describe(event: infer Event): string } ? Event : never;

/** The members that any of a `Union` has and `Stock` has not, all in one type. */
export type Additions<Union, Stock> = (
  Union extends unknown
    ? (one: { readonly [Name in Exclude<keyof Union, keyof Stock>]: Union[Name] }) => void
    : never
) extends (all: infer All) => void
  ? All
  : never;

/** The event of one entry in a table of sentences. Its key is its type. */
type EventOfSentence<Sentence, Type> = Sentence extends (event: infer Event) => string
  ? Event extends TypedEvent
    ? Type extends Event['type']
      ? Event
      : never
    : Event & { readonly type: Type }
  : never;

type DescribedEvent<Describe> = Describe extends (event: infer Event) => string
  ? Event
  : { [Type in keyof Describe]: EventOfSentence<Describe[Type], Type> }[keyof Describe];

/** A part need not export its events' interfaces, so the declaration of a combined mod must not name them. */
type Unnamed<Event> = Event extends unknown ? { [Name in keyof Event]: Event[Name] } : never;

/** What a mod and its `mods` add to the stock model. */
interface Own<Types extends FamilyTypes, Params, Describe, Classes, Part> {
  readonly params: Params & Additions<ParamsIn<Part>, Types['params']>;
  readonly event: Extract<
    DescribedEvent<Describe> | Unnamed<Exclude<EventIn<Part>, { readonly type: Types['event']['type'] }>>,
    TypedEvent
  >;
  readonly classes: Classes;
  readonly parts: Part;
}

/** In the intersection, the family's `this['own']` reads the second part. */
type Filled<Types extends FamilyTypes, Added> = Types & { readonly own: Added };

interface Joined<Types extends FamilyTypes, Added extends { params: unknown; event: TypedEvent }, Part> {
  readonly own: Added;
  readonly params: Filled<Types, Added>['params'] & Added['params'];
  readonly view: Filled<Types, Added>['view'];
  readonly event: Filled<Types, Added>['event'] | Added['event'];
  readonly metrics: Filled<Types, Added>['metrics'] & PartMetrics<Part, Filled<Types, Added>['metrics']>;
  readonly rules: Filled<Types, Added>['rules'];
  readonly classes: Filled<Types, Added>['classes'];
}

type PartMetrics<Part, Stock> = [Part] extends [never]
  ? unknown
  : Extract<Additions<MetricsIn<Part>, Stock>, Metrics>;

/** A family's types for one mod. */
export type TypesFor<
  Types extends FamilyTypes,
  Params,
  Describe,
  Classes,
  Parts extends readonly unknown[],
> = Joined<Types, Own<Types, Params, Describe, Classes, Parts[number]>, Parts[number]>;
