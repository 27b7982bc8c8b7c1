// The rows of the tables of kinds. A class's `traits` may leave out what has a default.
import type { Range } from '@sims/core';
import type { Ability } from './abilities';

/** The keys of the stock adventurers. */
export type AdventurerType = 'warrior' | 'rogue' | 'offensiveMage' | 'defensiveMage';
/** The keys of the stock effects. */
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

/** What a fighter reads of its kind: a row of the parameters, or its class's `traits`. */
export type FighterTraits = Partial<AdventurerRow & MonsterRow>;

/** How a kind attacks, unless its traits say. */
export const DEFAULT_VERBS = { close: 'strikes at', ranged: 'shoots at' };

/** A type's row in the table of adventurers. */
export interface AdventurerRow extends FighterRow {
  readonly age: Range;
  readonly exposure: number;
}

/** A kind's row in the bestiary. */
export interface MonsterRow extends FighterRow {
  readonly description: string;
  readonly plural: string | undefined;
  readonly threat: number;
  readonly coins: Range;
  readonly weight: number;
}

/** A row in the table of spells. */
export interface SpellRow<Effect extends string = string> {
  readonly effect: Effect;
  readonly cost: number;
  readonly power: Range;
  readonly targets: number;
  readonly rounds: number;
}

/** A row in the table of potions. */
export interface PotionRow {
  readonly ability: Ability;
  readonly gain: Range;
  readonly weight: number;
}

/** What a class of adventurer says of its row. An ability that is left out is 0. */
export type AdventurerTraits = Partial<AdventurerRow> &
  Pick<AdventurerRow, 'age' | 'health' | 'closeHit' | 'closeDamage'>;

/** What a class of monster says of its row. An ability that is left out is 0. */
export type MonsterTraits = Partial<MonsterRow> &
  Pick<MonsterRow, 'description' | 'threat' | 'coins' | 'health' | 'closeHit' | 'closeDamage'>;

/** What a class of effect says of the spell that has its name. */
export type SpellTraits = Partial<Omit<SpellRow, 'effect'>> & Pick<SpellRow, 'cost' | 'power'>;
