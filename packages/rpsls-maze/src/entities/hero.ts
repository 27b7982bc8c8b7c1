import type { Address } from '@sims/core';
import { printable } from '@sims/core/internal';
import { Duelist } from './duelist';
import type { Physicist } from './physicist';

export const DEFAULT_NAME = 'Hero';
export const DEFAULT_HEALTH = 200;

/** Whom the player leads to the centre. */
export class Hero extends Duelist {
  readonly id = 0;
  /** Safe to print. */
  readonly name: string;

  /** Unless `place` is given, the hero stands just above the top left cell. */
  constructor(
    name = DEFAULT_NAME,
    health = DEFAULT_HEALTH,
    private place: Address = { row: 0, column: 1 },
  ) {
    super(health);
    this.name = printable(name.trim()) || DEFAULT_NAME;
  }

  get address(): Address {
    return this.place;
  }

  walkTo(address: Address): void {
    this.place = address;
  }

  /** Gains whatever a beaten physicist fell below 0, and gives that amount. */
  absorb(physicist: Physicist): number {
    const gain = 0 - physicist.health;
    this.healthLeft += gain;
    return gain;
  }
}
