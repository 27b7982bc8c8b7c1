import type { Ability } from './abilities';
import type { SpellEffect } from './traits';
import type { FighterView } from './view';

/** A fighter, as an event names it. */
export interface Who {
  readonly id: number;
  readonly name: string;
}

/** A d100, which succeeds at `needed` or under. */
export interface Roll {
  readonly roll: number;
  readonly needed: number;
}

/** What an attack or a spell did to one target. */
export interface Blow {
  readonly target: Who;
  /** After armour and wards. It may be more than the target had left. */
  readonly damage: number;
  /** What armour and wards kept off, each with the id of the fighter to thank. */
  readonly prevented: readonly {
    readonly by: number;
    readonly amount: number;
    readonly source: string;
    readonly broke: boolean;
  }[];
  /** What the target has left. */
  readonly health: number;
}

/** The event of a spell, whether or not it worked. */
export interface Casting<Effect extends string = SpellEffect> extends Roll {
  readonly type: 'spellCast';
  readonly actor: Who;
  readonly spell: string;
  readonly effect: Effect;
  readonly targets: readonly Who[];
  readonly cost: number;
  /** What the caster has left. A spell that fails is paid for too. */
  readonly mana: number;
  /** Of an offensive spell that worked. */
  readonly blows?: readonly Blow[];
  /** Of a drain that worked: health that the caster gained. */
  readonly healed?: number;
  /** Of a defensive spell that worked. */
  readonly ward?: { readonly power: number; readonly lastRound: number };
}

/** `Effect` is what spells can do: in a mod, more than the stock effects. */
export type RpgEvent<Effect extends string = SpellEffect> =
  | { readonly type: 'hourPassed'; readonly hour: number; readonly scenery: number }
  | {
      readonly type: 'battleStarted';
      readonly hour: number;
      readonly scenery: number;
      readonly foes: string;
      readonly monsters: readonly FighterView[];
    }
  | { readonly type: 'monsterMet'; readonly kind: string; readonly description: string }
  | { readonly type: 'roundStarted'; readonly round: number }
  | { readonly type: 'closed'; readonly actor: Who; readonly target: Who }
  | ({
      readonly type: 'attacked';
      readonly actor: Who;
      readonly range: 'close' | 'ranged';
      readonly verb: string;
      /** `veiled` would have hit, but for a ward. */
      readonly outcome: 'miss' | 'veiled' | 'hit' | 'critical';
    } & Roll &
      Blow)
  | Casting<Effect>
  | { readonly type: 'exhausted'; readonly target: Who; readonly damage: number; readonly health: number }
  | {
      readonly type: 'died';
      readonly fighter: Who;
      readonly side: 'party' | 'monsters';
      readonly cause: string;
      /** The killer's kind, such as `Troll` or `Rogue`, or `exhaustion`. */
      readonly killer: string;
    }
  | { readonly type: 'battleWon'; readonly rounds: number; readonly fallen: readonly Who[] }
  | {
      readonly type: 'coinsDivided';
      readonly coins: number;
      /** Whose purse it was; `null` for treasure. */
      readonly from: Who | null;
      readonly shares: readonly (Who & { readonly coins: number; readonly purse: number })[];
    }
  | {
      readonly type: 'potionDrunk';
      readonly drinker: Who;
      readonly potion: string;
      readonly ability: Ability;
      readonly gain: number;
      readonly value: number;
    }
  | {
      readonly type: 'partyRested';
      readonly members: readonly (Who & { readonly health: number; readonly mana: number })[];
    }
  | { readonly type: 'partyWiped'; readonly coinsLost: number }
  | { readonly type: 'adventureEnded'; readonly survivors: readonly Who[] };
