import type { Range } from '@sims/core';
import type { Abilities } from './abilities';

/** An adventurer or a monster. */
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
  /** What is left of the power of each of those. */
  readonly wardPowers: readonly number[];
  /** All that it bears, wards too, the oldest first. The dead have none. */
  readonly statuses: readonly StatusView[];
}

/** A status on a fighter. */
export interface StatusView {
  readonly name: string;
  /** The id of the fighter who is credited with it. */
  readonly source: number;
  /** Those that it has left, or `null` if it lasts until the battle ends. */
  readonly rounds: number | null;
}

/** When an adventurer fell, and to what. */
export interface Death {
  readonly hour: number;
  readonly round: number;
  /** `Troll 2`, `the Warlock's Fireball` or `exhaustion`. */
  readonly cause: string;
}

/** One of the party, living or dead. */
export interface AdventurerView extends FighterView {
  readonly age: number;
  readonly purse: number;
  /** Over the whole adventure: health taken and lost, damage kept off the party, and monsters slain. */
  readonly tally: Readonly<Record<'dealt' | 'taken' | 'prevented' | 'slain', number>>;
  readonly death: Death | null;
}

/** A spell, as its caster could use it now. */
export interface SpellView {
  readonly name: string;
  readonly effect: string;
  readonly cost: number;
  /** In percent. At 0 the caster lacks that magic. */
  readonly chance: number;
  readonly power: Range;
  readonly mostTargets: number;
  /** The ids of those whom it could be cast on, the caster's own choice first. */
  readonly targets: readonly number[];
  /** Roughly the health that the caster would take or save with it, left alone. At 0 it would not cast it. */
  readonly worth: number;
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
  /** The survivor who came nearest to death, and the health that was left. Nobody, if none was hurt. */
  readonly closestCall: { readonly id: number; readonly health: number } | null;
}

/** An adventure so far. */
export interface RpgView {
  readonly outcome: 'playing' | 'survived' | 'wiped';
  /** Hours begun. */
  readonly hour: number;
  readonly hours: number;
  readonly party: readonly AdventurerView[];
  /** The battle that is under way. */
  readonly battle: {
    readonly round: number;
    readonly monsters: readonly FighterView[];
    /** What the monsters carry between them. */
    readonly coins: number;
  } | null;
  readonly battles: readonly BattleRecord[];
}
