import type { Range } from '@sims/core';

/** A kind's row in the table of monsters. */
export interface MonsterTraits {
  readonly health: Range;
  readonly attack: Range;
  /** By weapon. One that is left out is 1. */
  readonly factors: Readonly<Record<string, number>>;
  /** How often it is drawn. Default 1. */
  readonly weight?: number;
}

/** A kind's row in the table of weapons. */
export interface WeaponTraits {
  readonly modifier: Range;
  /** `null` is unlimited. */
  readonly uses: number | null;
  /** How often it is drawn. Default 1. */
  readonly weight?: number;
}
