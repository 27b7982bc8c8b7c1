// The rows of the tables of kinds. A class's `traits` may leave out what has a default.
import type { Range } from '@sims/core';
import type { Ability } from './abilities';

export type AdventurerType = 'warrior' | 'rogue' | 'offensiveMage' | 'defensiveMage';
export type SpellEffect = 'bolt' | 'blast' | 'drain' | 'barrier' | 'armor' | 'veil';

/** Whether it is a stock effect whose power is damage. */
export function isHarmful(effect: string): boolean {
  return effect === 'bolt' || effect === 'blast' || effect === 'drain';
}

/** Adventurers and monsters fight by the same numbers. */
export interface FighterRow extends Readonly<Record<Ability, Range>> {
  readonly spells: readonly string[];
  readonly closeVerb: string;
  readonly rangedVerb: string;
}

export interface AdventurerRow extends FighterRow {
  readonly age: Range;
  readonly exposure: number;
}

export interface MonsterRow extends FighterRow {
  readonly description: string;
  readonly plural: string | undefined;
  readonly threat: number;
  readonly coins: Range;
  readonly weight: number;
}

export interface SpellRow<Effect extends string = string> {
  readonly effect: Effect;
  readonly cost: number;
  readonly power: Range;
  readonly targets: number;
  readonly rounds: number;
}

export interface PotionRow {
  readonly ability: Ability;
  readonly gain: Range;
  readonly weight: number;
}

export type AdventurerTraits = Partial<AdventurerRow> &
  Pick<AdventurerRow, 'age' | 'health' | 'closeHit' | 'closeDamage'>;

export type MonsterTraits = Partial<MonsterRow> &
  Pick<MonsterRow, 'description' | 'threat' | 'coins' | 'health' | 'closeHit' | 'closeDamage'>;

export type SpellTraits = Partial<Omit<SpellRow, 'effect'>> & Pick<SpellRow, 'cost' | 'power'>;
