import { joinKinds, type ByName, type Given, type Kinds, type KindTable } from '@sims/core/internal';
import bestiary from './data/bestiary.json';
import { Adventurer } from './entities/adventurer';
import { DefensiveMage, OffensiveMage, Rogue, Warrior } from './entities/adventurers';
import type { FighterSetup } from './entities/fighter-setup';
import { Monster } from './entities/monster';
import { Spell } from './entities/spell';
import { STOCK_EFFECTS } from './entities/spells';
import type { AdventurerTraits, MonsterTraits, SpellRow, SpellTraits } from './traits';
import type { World } from './world';

/** What a spell does, in a mod whose events and parameters are `Own`. Its `traits` make a spell of its own name. */
interface EffectClass<Own = unknown> {
  readonly traits?: SpellTraits;
  new (name: string, traits: SpellRow, world: Given<World<Own>>): Spell;
}

/** A type of adventurer, in such a mod. */
interface AdventurerClass<Own = unknown> {
  readonly traits?: AdventurerTraits;
  new (setup: FighterSetup & { readonly age: number }, world: Given<World<Own>>): Adventurer;
}

/** A kind of monster, in such a mod. */
interface MonsterClass<Own = unknown> {
  readonly traits?: MonsterTraits;
  new (setup: FighterSetup & { readonly coins: number }, world: Given<World<Own>>): Monster;
}

/** The classes that a mod may have. */
export interface RpgClasses<Own = unknown> {
  readonly effects?: ByName<EffectClass<Own>>;
  readonly adventurers?: ByName<AdventurerClass<Own>>;
  readonly monsters?: ByName<MonsterClass<Own>>;
}

/** The classes that an adventure is made of. */
export interface RpgKinds {
  readonly effects: Kinds<EffectClass>;
  readonly adventurers: Kinds<AdventurerClass>;
  readonly monsters: Kinds<MonsterClass>;
  /** Whether it has classes of a mod that does not say `hidesNothing`. */
  readonly mayHide: boolean;
}

const FIGHTER =
  'health: { min: 30, max: 40 }, closeHit: { min: 50, max: 60 }, closeDamage: { min: 6, max: 9 }';

const EFFECTS: KindTable<EffectClass> = {
  name: 'effects',
  base: Spell,
  stock: STOCK_EFFECTS,
  example: '{ cost: 4, power: { min: 10, max: 15 } }',
};

const ADVENTURERS: KindTable<AdventurerClass> = {
  name: 'adventurers',
  base: Adventurer,
  stock: { warrior: Warrior, rogue: Rogue, offensiveMage: OffensiveMage, defensiveMage: DefensiveMage },
  example: `{ age: { min: 20, max: 50 }, ${FIGHTER} }`,
};

const MONSTERS: KindTable<MonsterClass> = {
  name: 'monsters',
  base: Monster,
  stock: Object.fromEntries(Object.keys(bestiary).map((key) => [key, Monster])),
  example: `{ description: '…', threat: 3, coins: { min: 0, max: 9 }, ${FIGHTER} }`,
};

/** The stock classes and a mod's. */
export function kindsOf(mod: { id: string; hidesNothing?: boolean } & RpgClasses): RpgKinds {
  return Object.freeze({
    effects: joinKinds(mod.id, EFFECTS, mod.effects),
    adventurers: joinKinds(mod.id, ADVENTURERS, mod.adventurers),
    monsters: joinKinds(mod.id, MONSTERS, mod.monsters),
    mayHide: !mod.hidesNothing && (mod.effects ?? mod.adventurers ?? mod.monsters) !== undefined,
  });
}
