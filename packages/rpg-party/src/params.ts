import type { Range } from '@sims/core';
import type { AdventurerRow, AdventurerType, MonsterRow, PotionRow, SpellEffect, SpellRow } from './traits';

/** In a mod, `Type` and `Effect` take in its own adventurers and effects too. */
export type RpgParams<Type extends string = AdventurerType, Effect extends string = SpellEffect> = {
  readonly hours: number;
  readonly encounterChance: number;
  readonly difficulty: number;
  readonly partySize: number;
  readonly party: readonly Type[] | null;
  readonly encounter: Readonly<Record<string, number>> | null;
  readonly encounters: Readonly<{
    threat: Range;
    threatEach: number;
    mixChance: number;
    mostOfAKind: number;
  }>;
  readonly combat: Readonly<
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
  readonly potionChance: number;
  readonly adventurers: Readonly<Record<string, AdventurerRow>>;
  readonly spells: Readonly<Record<string, SpellRow<Effect>>>;
  readonly potions: Readonly<Record<string, PotionRow>>;
  readonly bestiary: Readonly<Record<string, MonsterRow>>;
};

/** Those of any mod. */
export type AnyParams = RpgParams<string, string>;
