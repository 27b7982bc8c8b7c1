import { constant } from '../constants';
import { kindKey } from '../params/overlay';
import { isTable } from '../params/spec';
import { invalidModel } from '../sims-error';
import { matchName, quote } from '../text';

/** Classes under their kinds' names in the parameters. A stock kind's name replaces that kind's class. */
export type ByName<Class> = Readonly<Record<string, Class>>;

/** A class of some kind of thing. Its `traits` are its row in the parameters. */
export type KindClass = (abstract new (...args: never) => object) & { readonly traits?: object };

/** One of a stock model's tables of kinds, as a mod adds to it. */
export interface KindTable<Class extends KindClass> {
  /** Its key in a mod: `monsters`. */
  readonly name: string;
  /** What each of its classes extends. */
  readonly base: KindClass;
  readonly stock: ByName<Class>;
  /** For an error: what `traits` look like. */
  readonly example: string;
}

/** Each kind's class and row, under its key in the parameters. Both are frozen, so that forks share them. */
export interface Kinds<Class> {
  readonly classes: ByName<Class>;
  readonly rows: Readonly<Record<string, object>>;
}

/** The stock kinds and then a mod's `own`. A stock key replaces that kind's class, and its row if the class has one. */
export function joinKinds<Class extends KindClass>(
  id: string,
  { name, base, stock, example }: KindTable<Class>,
  own: ByName<KindClass> = {},
): Kinds<Class> {
  if (!isTable(own)) throw invalidModel(id, `needs its ${name} to be a table of classes, by name.`);
  const classes: Record<string, KindClass> = {};
  const rows: Record<string, object> = {};
  for (const [written, Kind] of [...Object.entries(stock), ...Object.entries(own)]) {
    const key = matchName(written, Object.keys(classes)) ?? kindKey(written);
    const isNew = !Object.hasOwn(classes, key);
    requireSubclass(id, `${name}.${written}`, Kind, base);
    if (isNew && !Object.hasOwn(stock, key) && !isTable(Kind.traits))
      throw invalidModel(
        id,
        `has no row for ${name}.${written}. Give ${Kind.name} its static traits = ${example}.`,
      );
    classes[key] = Kind;
    if (Kind.traits) rows[key] = Kind.traits;
  }
  return { classes: Object.freeze(classes as Record<string, Class>), rows: constant(rows) };
}

/** Throws unless what a mod has at `place` is `base`, or a class that extends it. */
export function requireSubclass(id: string, place: string, given: unknown, base: KindClass): void {
  if (given === base || (typeof given === 'function' && given.prototype instanceof base)) return;
  const found = typeof given === 'function' && given.name ? given.name : quote(given);
  throw invalidModel(id, `needs ${place} to be a class that extends ${base.name}, not ${found}.`);
}

/** Throws unless `thing`, which was made from the class at `place`, has the `name` of its key in its `field`. */
export function requireKind(id: string, place: string, thing: object, field: string, name: string): void {
  const given = (thing as Record<string, unknown>)[field];
  if (given === name) return;
  const cure = `Write readonly ${field} = '${name}' in ${thing.constructor.name}, or change the key.`;
  throw invalidModel(id, `has ${place}, whose ${field} is ${quote(given)}. ${cure}`);
}
