import type { Address } from '@sims/core';
import { cellIndex } from '@sims/core/internal';

/** A monster or a Person. */
export interface ResidentView {
  /** A monster keeps it on turning. */
  readonly id: number;
  readonly kind: string;
  readonly hostile: boolean;
  readonly health: number;
  /** Negative for a Person. */
  readonly attack: number;
  /** What it gives in a turn as a Person: now, or once it has turned. */
  readonly candy: number;
}

/** A home and who lives there. */
export interface HomeView extends Address {
  readonly residents: readonly ResidentView[];
  readonly hostiles: number;
  /** The health that a turn here costs. Below 0, the home is a haven. */
  readonly toll: number;
}

/** The candy in one slot. */
export interface WeaponView {
  readonly kind: string;
  readonly modifier: number;
  /** `null` is unlimited. */
  readonly usesLeft: number | null;
}

/** The player, with its place and its candy. */
export interface PlayerView {
  readonly health: number;
  readonly attack: number;
  readonly home: Address;
  /** Slot 1 is at index 0. An empty slot is `null`. */
  readonly slots: readonly (WeaponView | null)[];
}

/** `factors.Ghoul.NerdBombs` is 5. */
export type Factors = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** The whole game: nothing is hidden. */
export interface HalloweenView {
  readonly outcome: 'playing' | 'won' | 'lost';
  readonly turns: number;
  readonly hostiles: number;
  readonly rows: number;
  readonly columns: number;
  readonly maxHealth: number | null;
  readonly player: PlayerView;
  /** Row by row. */
  readonly homes: readonly HomeView[];
  readonly factors: Factors;
  /** Only in a mod that changes behaviour: `Mummy overrides act`. Tolls and factors then tell only a part. */
  readonly unknownRules?: string;
}

/** Views share it, so it is frozen. */
export function homeViewOf(
  { row, column }: Address,
  monsters: readonly { view(): ResidentView }[],
): HomeView {
  const residents = monsters.map((monster) => monster.view());
  return Object.freeze({
    row,
    column,
    residents: Object.freeze(residents),
    hostiles: residents.filter(({ hostile }) => hostile).length,
    toll: residents.reduce((sum, { hostile, attack, candy }) => sum + (hostile ? attack : -candy), 0),
  });
}

/** The home at an address, or the one where the player is. */
export function homeAt(view: HalloweenView, address: Address = view.player.home): HomeView {
  return view.homes[cellIndex(address, view.columns)]!;
}

/** What one throw of a weapon would take from a kind of monster. */
export function damageTo({ player, factors }: HalloweenView, kind: string, weapon: WeaponView): number {
  return player.attack * weapon.modifier * factors[kind]![weapon.kind]!;
}
