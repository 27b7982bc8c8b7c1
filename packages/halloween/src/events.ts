import type { Address } from '@sims/core';
import type { Direction } from './address';

/** What a throw did to one resident. */
export interface Hit {
  readonly id: number;
  readonly kind: string;
  readonly damage: number;
  /** What it has left. */
  readonly health: number;
}

/** What the residents did, summed, and the player's health after it. */
export interface Toll {
  readonly home: Address;
  readonly damage: number;
  readonly candy: number;
  readonly health: number;
}

/** All that can happen in a game, told apart by `type`. */
export type HalloweenEvent =
  | { readonly type: 'moved'; readonly direction: Direction; readonly home: Address }
  | {
      readonly type: 'attacked';
      readonly home: Address;
      readonly slot: number;
      readonly weapon: string;
      /** `null` is unlimited. */
      readonly usesLeft: number | null;
      /** One for each hostile, harmed or not. */
      readonly hits: readonly Hit[];
    }
  | {
      readonly type: 'monsterTurned';
      readonly home: Address;
      readonly id: number;
      readonly kind: string;
      /** Left in the whole neighbourhood. */
      readonly hostiles: number;
    }
  | {
      readonly type: 'monsterSummoned';
      readonly home: Address;
      readonly id: number;
      readonly kind: string;
      readonly health: number;
      readonly attack: number;
      /** In the whole neighbourhood, with this one. */
      readonly hostiles: number;
    }
  | {
      readonly type: 'monsterHealed';
      readonly home: Address;
      readonly id: number;
      readonly kind: string;
      readonly amount: number;
      readonly health: number;
    }
  | ({ readonly type: 'residentsActed' } & Toll)
  | ({ readonly type: 'rested'; readonly turns: number } & Toll)
  | { readonly type: 'won'; readonly turns: number; readonly health: number }
  | { readonly type: 'lost'; readonly turns: number; readonly hostiles: number };
