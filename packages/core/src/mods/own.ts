// A class in a mod says what it needs of that mod in one type argument, `Own`, such as
// `{ event: Split; params: { healing: number } }`. It may leave out any part.
import type { TypedEvent } from '../observable';
import type { EventIn, ParamsIn, ViewIn } from './inference';

/** The mod's own events. */
export type OwnEvent<Own> = Own extends { readonly event: infer Event } ? Extract<Event, TypedEvent> : never;

/** The mod's own parameters. */
export type OwnParams<Own> = Own extends { readonly params: infer Params } ? Params : unknown;

/** The classes that the mod has under one of its family's keys, such as `adventurers`. */
export type OwnClasses<Own, Key extends string> = Own extends { readonly classes: Record<Key, infer Classes> }
  ? Classes
  : unknown;

/** The parameters of each of its `mods`, as a union. */
export type PartParams<Own> = Own extends { readonly parts: infer Part } ? ParamsIn<Part> : never;

/** The same for their events. */
export type PartEvents<Own> = Own extends { readonly parts: infer Part } ? EventIn<Part> : never;

/** The same for their views. */
export type PartViews<Own> = Own extends { readonly parts: infer Part } ? ViewIn<Part> : never;

/**
 * What a mod gives its classes, member by member. Two types of one name would be compared only by their `Own`,
 * and a class would pass that needs more than its mod has.
 */
export type Given<Argument> = { [Name in keyof Argument]: Argument[Name] };
