import {
  invalidModel,
  quote,
  requireSubclass,
  type Additions,
  type Given,
  type KindClass,
  type OwnClasses,
  type PartViews,
} from '@sims/core/internal';
import { Human } from './entities/human';
import { Zombie } from './entities/zombie';
import { STOCK_CAUSES, type CauseWords } from './own-causes';
import type { ColumnClasses, Crowd } from './storage/crowd';
import type { ZombieView } from './view';
import type { World } from './world';

/** A cursor for humans that suits a mod whose events and parameters are `Own`. */
type HumanClass<Own = unknown> = new (crowd: Crowd, zombieCrowd: Crowd, world: Given<World<Own>>) => Human;

/** The same for zombies. */
type ZombieClass<Own = unknown> = new (crowd: Crowd, world: Given<World<Own>>) => Zombie;

/** The classes that a mod may have. */
export interface ZombieClasses<Own = unknown> {
  readonly Human?: HumanClass<Own>;
  readonly Zombie?: ZombieClass<Own>;
  /** A number for each agent, which follows it through turning too, and stands in the view. */
  readonly columns?: ColumnClasses;
  /** The causes of death that it names in `lose`, each with its words for the story. Each has two metrics. */
  readonly causes?: CauseWords;
}

/** The typed arrays that the `columns` of a mod make, and those of its `mods`. */
export type OwnColumns<Own> = ArraysOf<Own> & Additions<HumansIn<PartViews<Own>>, ZombieView['humans']>;

type HumansIn<View> = View extends ZombieView ? View['humans'] : never;

type ArraysOf<Own> =
  OwnClasses<Own, 'columns'> extends infer Columns extends ColumnClasses
    ? { readonly [Name in keyof Columns]: InstanceType<Columns[Name]> }
    : unknown;

/** The classes that an outbreak is made of. */
export interface ZombieKinds {
  /** The model's. */
  readonly id: string;
  readonly Human: HumanClass;
  readonly Zombie: ZombieClass;
  readonly columns: ColumnClasses;
  readonly causes: CauseWords | undefined;
}

const COLUMN_CLASSES = [
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
];
const STOCK_COLUMNS = ['count', 'id', 'x', 'y', 'health', 'age'];
/** It becomes a part of a metric's name. */
const CAUSE_NAME = /^\p{Ll}[\p{L}\p{N}]*$/u;
const CURSOR_FIELDS: readonly PropertyKey[] = ['slot', 'crowd', 'zombieCrowd', 'world'];

/** The stock classes, or a mod's. */
export function kindsOf(mod: { id: string } & ZombieClasses): ZombieKinds {
  const kinds = {
    id: mod.id,
    Human: mod.Human ?? Human,
    Zombie: mod.Zombie ?? Zombie,
    columns: { ...mod.columns },
  };
  requireCursor(mod.id, 'Human', kinds.Human, Human);
  requireCursor(mod.id, 'Zombie', kinds.Zombie, Zombie);
  for (const [name, Kind] of Object.entries(kinds.columns)) {
    if (STOCK_COLUMNS.includes(name) || name in Object.prototype)
      throw invalidModel(mod.id, `cannot name a column ${name}: the view has that name already.`);
    if (!COLUMN_CLASSES.some((Class) => Class === Kind))
      throw invalidModel(
        mod.id,
        `needs columns.${name} to be a class of typed array, such as Int32Array, not ${quote(Kind)}.`,
      );
  }
  return Object.freeze({ ...kinds, causes: mod.causes && checkedCauses(mod.id, mod.causes) });
}

function checkedCauses(id: string, causes: CauseWords): CauseWords {
  for (const [cause, words] of Object.entries(causes)) {
    if (!CAUSE_NAME.test(cause) || typeof words !== 'string')
      throw invalidModel(id, "needs its causes to be words, by name: causes: { snakeBite: 'a snake bite' }.");
    if (STOCK_CAUSES.includes(cause)) throw invalidModel(id, `cannot list ${cause}, which is a stock cause.`);
  }
  return Object.freeze({ ...causes });
}

function requireCursor(id: string, place: string, Kind: unknown, Base: KindClass): void {
  requireSubclass(id, place, Kind, Base);
  refuseFields(id, new (Kind as new () => object)(), privateFieldOf(Kind, Base));
}

/** A cursor serves every agent in turn, so a field of its own would pass for one agent's and be everyone's. */
export function refuseFields(id: string, cursor: object, privateField?: string): void {
  const key = Reflect.ownKeys(cursor).find((name) => !CURSOR_FIELDS.includes(name)) ?? privateField;
  if (key === undefined) return;
  const field = typeof key === 'symbol' ? (key.description ?? 'name') : key;
  const cure = `Declare it as columns: { ${field}: Int32Array } and use get and set, or make it a constant outside the class.`;
  throw invalidModel(
    id,
    `has a field ${field} in ${cursor.constructor.name}, which all its agents would share. ${cure}`,
  );
}

/** Only a class's source shows a `#field`. */
function privateFieldOf(Kind: unknown, Base: KindClass): string | undefined {
  if (Kind === Base) return undefined;
  return (
    /(?<!static)[{;}\s]#(\w+)\s*[=;}\n]/.exec(String(Kind))?.[1] ??
    privateFieldOf(Object.getPrototypeOf(Kind), Base)
  );
}
