import type { Range } from '@sims/core';
import type { AdventurerRow, AdventurerType, MonsterRow, PotionRow, SpellEffect, SpellRow } from './traits';

/** In a mod, `Type` and `Effect` take in its own adventurers and effects too. */
export type RpgParams<Type extends string = AdventurerType, Effect extends string = SpellEffect> = Readonly<{
  hours: number;
  encounterChance: number;
  difficulty: number;
  partySize: number;
  party: readonly Type[] | null;
  encounter: Readonly<Record<string, number>> | null;
  encounters: Readonly<{ threat: Range; threatEach: number; mixChance: number; mostOfAKind: number }>;
  combat: Readonly<
    Record<
      | 'sureRolls'
      | 'criticalShare'
      | 'criticalFactor'
      | 'leastDamage'
      | 'groupSize'
      | 'fatigueAfter'
      | 'fatigue',
      number
    >
  >;
  potionChance: number;
  adventurers: Readonly<Record<string, AdventurerRow>>;
  spells: Readonly<Record<string, SpellRow<Effect>>>;
  potions: Readonly<Record<string, PotionRow>>;
  bestiary: Readonly<Record<string, MonsterRow>>;
}>;

/** Those of any mod. */
export type AnyParams = RpgParams<string, string>;
