import type { Model } from '../contract';
import type { TypedEvent } from '../observable';
import { checkMod } from './check-mod';
import { defineMod } from './define-mod';
import type { Family, FamilyTypes } from './family';
import type { AnyMod, MetricKinds, Mod, ModMetrics } from './mod';

/** A table without names: what a mod has of something that it leaves out. */
type Empty = { readonly [Name in never]: never };

/** A family's types for one mod. In an intersection, `this['own']` reads the second part. */
type TypesFor<Types extends FamilyTypes, Params, Event, Classes> = Types & {
  readonly own: { params: Params; event: Event; classes: Classes };
};

/** It only lets TypeScript infer `Classes`, from what a mod has under its family's keys. */
type WithClasses<Types extends FamilyTypes, Classes> = {
  readonly [Key in keyof Classes & keyof Types['classes']]: Classes[Key];
};

type ModelOf<Types extends FamilyTypes, Params, Event extends TypedEvent, Kinds extends MetricKinds> = Model<
  Types['params'] & Params,
  Types['view'],
  Types['event'] | Event,
  ModMetrics<Types, Kinds>
>;

/**
 * A function such as `extendHalloween`. It infers a mod's `Params` from its `params`, `Event` from its
 * `describe`, `Kinds` from its `metrics`, and `Classes`. Then it checks that the classes need nothing more.
 */
export type ModFactory<Types extends FamilyTypes> = <
  Params,
  Event extends TypedEvent = never,
  Kinds extends MetricKinds = Empty,
  Classes = Empty,
>(
  mod: Mod<TypesFor<Types, NoInfer<Params>, NoInfer<Event>, NoInfer<Classes>>, Params, Event, Kinds> &
    WithClasses<Types, Classes> &
    NoInfer<TypesFor<Types, Params, Event, Classes>['classes']>,
) => ModelOf<TypesFor<Types, Params, Event, Classes>, Params, Event, Kinds>;

/** Makes the function by which users make mods of a family. */
export function modFactory<Types extends FamilyTypes>(family: Family<Types>): ModFactory<Types> {
  const extend = (mod: AnyMod): Model => {
    checkMod(mod, family.classKeys);
    return defineMod(family, mod);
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
