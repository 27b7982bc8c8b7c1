import { Rng, type Model, type Param } from '@sims/core';
import {
  modFactory,
  requireKind,
  stockModel,
  type Family,
  type FamilyTypes,
  type ModFactory,
  type OwnClasses,
  type PartParams,
} from '@sims/core/internal';
import { Adventure } from './adventure';
import type { RpgEvent } from './events';
import { kindsOf, type RpgClasses, type RpgKinds } from './kinds';
import { metricsFor, type RpgMetrics } from './metrics';
import type { AnyParams, RpgParams } from './params';
import { presets } from './presets';
import { paramsFor } from './schema';
import { drawAdventurer } from './set-up';
import { show } from './show';
import type { AdventurerType, SpellEffect } from './traits';
import type { RpgView } from './view';
import { describe } from './words/describe';

/** The keys of the stock adventurers and effects, of a mod's own, and of those in its `mods`. */
type AllTypes<Own> =
  AdventurerType | (keyof OwnClasses<Own, 'adventurers'> & string) | TypesIn<PartParams<Own>>;
type AllEffects<Own> = SpellEffect | (keyof OwnClasses<Own, 'effects'> & string) | EffectsIn<PartParams<Own>>;
type TypesIn<Params> = Params extends AnyParams ? NonNullable<Params['party']>[number] : never;
type EffectsIn<Params> = Params extends AnyParams ? Params['spells'][string]['effect'] : never;

interface RpgTypes extends FamilyTypes {
  readonly params: RpgParams<AllTypes<this['own']>, AllEffects<this['own']>>;
  readonly view: RpgView;
  readonly event: RpgEvent<AllEffects<this['own']>>;
  readonly metrics: RpgMetrics<AllTypes<this['own']>>;
  readonly rules: Adventure;
  readonly classes: RpgClasses<this['own']>;
}

export const family: Family<RpgTypes> = {
  id: 'rpg',
  classKeys: ['effects', 'adventurers', 'monsters'],
  partsFor(mod) {
    const kinds = kindsOf(mod);
    return {
      params: paramsFor(kinds) as Param<RpgParams>,
      presets,
      metrics: metricsFor(Object.keys(kinds.adventurers.classes)),
      describe,
      show,
      start: (params, rng, events) => new Adventure(params, rng, events, kinds),
      checkClasses: (defaults) => checkAdventurers(mod, kinds, defaults),
    };
  },
};

/** A party wanders for some hours, fights what it meets and collects treasure. Nobody plays: it is read as a story. */
export const rpg: Model<RpgParams, RpgView, RpgEvent, RpgMetrics> = stockModel(family, {
  rulesVersion: 1,
  fork: 'copy',
});

/** The adventure with spells, adventurers and monsters of your own. Throws `INVALID_MODEL`, with what to change. */
export const extendRpg: ModFactory<RpgTypes> = modFactory(family);

/** One of each of a mod's adventurers is made, to see that its `type` is its key. */
function checkAdventurers(mod: { id: string } & RpgClasses, kinds: RpgKinds, params: RpgParams): void {
  if (!mod.adventurers) return;
  const world = { params, rng: new Rng(0), events: { listening: false, emit: () => undefined } };
  for (const type of Object.keys(kinds.adventurers.classes)) {
    const adventurer = drawAdventurer(type, { id: 0, name: '' }, kinds, world);
    requireKind(mod.id, `adventurers.${type}`, adventurer, 'type', type);
  }
}
