import type { Range } from '@sims/core';
import { capitalize, matchName } from '@sims/core/internal';

/** How many times its usual damage each kind of weapon does. */
export type WeaponFactors = Readonly<Record<string, number>>;

/** A kind's row in the table of monsters. */
export interface MonsterTraits {
  readonly health: Range;
  readonly attack: Range;
  /** By weapon. One that is left out is 1. */
  readonly factors: WeaponFactors;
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

/** The factor for a weapon, whose kind may be written in any letter case. */
export function findFactor(factors: WeaponFactors, { kind }: { readonly kind: string }): number | undefined {
  const name = Object.hasOwn(factors, kind) ? kind : matchName(kind, Object.keys(factors));
  return name === undefined ? undefined : factors[name];
}

/** Of a weapon that is named twice, in two cases, the later counts. A game's own factors are frozen, and spelt alike already. */
export function spellAlike(factors: WeaponFactors): WeaponFactors {
  if (Object.isFrozen(factors)) return factors;
  return Object.fromEntries(Object.entries(factors).map(([name, factor]) => [capitalize(name), factor]));
}
