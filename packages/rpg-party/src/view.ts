import type { Abilities } from './abilities';

export interface FighterView {
  readonly id: number;
  readonly name: string;
  /** `Offensive Mage`, `Troll`. */
  readonly kind: string;
  readonly health: number;
  readonly mana: number;
  /** Here `health` and `mana` are the maximums. */
  readonly abilities: Abilities;
  /** The ids of the living opponents that have closed on it. */
  readonly closedOnBy: readonly number[];
  /** The spells that protect it now. */
  readonly wards: readonly string[];
}

export interface Death {
  readonly hour: number;
  readonly round: number;
  /** `Troll 2`, `the Warlock's Fireball` or `exhaustion`. */
  readonly cause: string;
}

export interface AdventurerView extends FighterView {
  readonly age: number;
  readonly purse: number;
  readonly death: Death | null;
}

/** A battle that has ended. */
export interface BattleRecord {
  readonly hour: number;
  /** `3 Goblins and a Troll`. */
  readonly foes: string;
  readonly rounds: number;
  readonly won: boolean;
  readonly coins: number;
  readonly potion: string | null;
}

export interface RpgView {
  readonly outcome: 'playing' | 'survived' | 'wiped';
  /** Hours begun. */
  readonly hour: number;
  readonly hours: number;
  readonly party: readonly AdventurerView[];
  /** The battle that is under way. */
  readonly battle: { readonly round: number; readonly monsters: readonly FighterView[] } | null;
  readonly battles: readonly BattleRecord[];
}
