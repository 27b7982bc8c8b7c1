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
  /** After armour and statuses. It may be more than the target had left. */
  readonly damage: number;
  /** What armour and statuses kept off, each with the id of the fighter to thank. */
  readonly prevented: readonly {
    readonly by: number;
    readonly amount: number;
    readonly source: string;
    readonly broke: boolean;
  }[];
  /** Only where statuses helped: the part of the health lost that is owed to each, with the id of its source. */
  readonly added?: readonly { readonly by: number; readonly amount: number; readonly source: string }[];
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

/** What every event of a status has. */
export interface StatusNews {
  /** Its name. */
  readonly status: string;
  readonly source: Who;
  /** Its bearer, or whoever it hurt or healed. */
  readonly target: Who;
}

/** A ward's casting tells of it, so it has none of these unless it is cured. */
export type StatusEvent =
  | ({ readonly type: 'statusBegan'; readonly rounds: number | null } & StatusNews)
  | ({ readonly type: 'statusHurt'; readonly damage: number; readonly health: number } & StatusNews)
  | ({ readonly type: 'statusHealed'; readonly amount: number; readonly health: number } & StatusNews)
  | ({ readonly type: 'statusCostTurn' } & StatusNews)
  | ({ readonly type: 'statusEnded'; readonly cured: boolean } & StatusNews);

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
      /** `veiled` would have hit, but for a status. */
      readonly outcome: 'miss' | 'veiled' | 'hit' | 'critical';
      /** The status, other than a ward, that made a hit of a miss or a miss of a hit. */
      readonly decidedBy?: string;
    } & Roll &
      Blow)
  | Casting<Effect>
  | StatusEvent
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
