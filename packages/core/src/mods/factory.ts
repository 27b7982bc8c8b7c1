import type { Model } from '../contract';
import { checkMod } from './check-mod';
import { combine } from './combine';
import { defineMod } from './define-mod';
import type { Family, FamilyTypes } from './family';
import type { PartOfFamily, TypesFor } from './inference';
import type { AnyMod, MetricKinds, Mod, ModMetrics, Sentence, Sentences, WrittenMod } from './mod';
import { partOf } from './parts';

/** A table without names: what a mod has of something that it leaves out. */
type Empty = { readonly [Name in never]: never };

/** It only lets TypeScript infer `Classes`, from what a mod has under its family's keys. */
type WithClasses<Types extends FamilyTypes, Classes> = {
  readonly [Key in keyof Classes & keyof Types['classes']]: Classes[Key];
};

type ModelOf<Types extends FamilyTypes, Kinds extends MetricKinds> = Model<
  Types['params'],
  Types['view'],
  Types['event'],
  ModMetrics<Types, Kinds>
>;

/**
 * A function such as `extendHalloween`. It infers a mod's `Params` from its `params`, `Kinds` from its `metrics`,
 * `Parts` from its `mods`, `Describe` and `Classes`. Then it checks that the classes need nothing more.
 */
export type ModFactory<Types extends FamilyTypes> = <
  Params,
  Describe extends Sentence | Sentences = Empty,
  Kinds extends MetricKinds = Empty,
  Classes = Empty,
  const Parts extends readonly PartOfFamily<Types>[] = [],
>(
  mod: Mod<
    TypesFor<Types, NoInfer<Params>, NoInfer<Describe>, NoInfer<Classes>, NoInfer<Parts>>,
    Params,
    Describe,
    Kinds,
    Parts
  > &
    WithClasses<Types, Classes> &
    NoInfer<TypesFor<Types, Params, Describe, Classes, Parts>['classes']>,
) => ModelOf<TypesFor<Types, Params, Describe, Classes, Parts>, Kinds>;

/** Makes the function by which users make mods of a family. */
export function modFactory<Types extends FamilyTypes>(family: Family<Types>): ModFactory<Types> {
  const extend = (mod: WrittenMod): Model => {
    checkMod(mod, family.classKeys);
    return defineMod(family, combine(partOf(mod, family.id), family.classKeys));
  };
  return extend as unknown as ModFactory<Types>;
}

/** A family's stock model. It takes the same road as any mod. */
export function stockModel<Types extends FamilyTypes>(
  family: Family<Types>,
  options: Pick<AnyMod, 'rulesVersion' | 'fork' | 'undoable'>,
): Model<Types['params'], Types['view'], Types['event'], Types['metrics']> {
  return defineMod(family, { id: family.id, ...options });
}
