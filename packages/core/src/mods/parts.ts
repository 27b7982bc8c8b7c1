import type { Model } from '../contract';
import { isTable } from '../params/spec';
import { invalidModel } from '../sims-error';
import { quote } from '../text';
import { modOf } from './define-mod';
import type { AnyMod, WrittenMod } from './mod';

/** A mod as its author wrote it, with all the mods that it builds on. */
export interface Part {
  readonly mod: WrittenMod;
  /** Each comes once, and after those that it builds on itself. */
  readonly bases: readonly Part[];
}

/** What `combine` makes of a mod and its `mods`. */
export interface CombinedMod extends AnyMod {
  readonly part: Part;
}

/** Throws unless each of its `mods` was made by the factory of `family`. */
export function partOf(mod: WrittenMod, family: string): Part {
  const { id, mods = [] } = mod;
  if (!Array.isArray(mods)) throw invalidModel(id, 'needs its mods to be a list: mods: [crypt, moon].');
  const given = mods.flatMap((model: unknown, index) => partsIn(model, `mods[${index}]`, id, family));
  const bases = [...new Set(given)];
  if (bases.some((base) => base.mod.id === id))
    throw invalidModel(id, 'has the id of one of its mods. Give it one of its own.');
  return { mod, bases };
}

function partsIn(model: unknown, place: string, id: string, family: string): readonly Part[] {
  const given = (isTable(model) ? model : {}) as Partial<Model>;
  if (given.family !== undefined && given.family !== family) {
    const origin = given.family === given.id ? 'another model' : `a mod of ${given.family}`;
    throw invalidModel(id, `is a mod of ${family}, and cannot take ${quote(given.id)}, which is ${origin}.`);
  }
  const made: Partial<CombinedMod> | undefined = modOf(given);
  if (!made)
    throw invalidModel(id, `needs ${place} to be a model that this factory has made, not ${quote(model)}.`);
  // The stock model adds nothing.
  return made.part ? [...made.part.bases, made.part] : [];
}
