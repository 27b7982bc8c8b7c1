import type { WeaponTraits } from '../traits';
import { Weapon } from './weapon';

// A class's `traits` are the defaults of its kind: in the parameters, and for a weapon that is built by hand.

/** Weak, but they never run out. */
export class HersheyKisses extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 1, max: 1 }, uses: null };
  readonly kind: string = 'HersheyKisses';
}

/** A little stronger than kisses, for two throws. */
export class SourStraws extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 1, max: 1.75 }, uses: 2 };
  readonly kind: string = 'SourStraws';
}

/** Strong, for four throws. */
export class ChocolateBars extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 2, max: 2.4 }, uses: 4 };
  readonly kind: string = 'ChocolateBars';
}

/** The strongest, for one throw. */
export class NerdBombs extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 3.5, max: 5 }, uses: 1 };
  readonly kind: string = 'NerdBombs';
}

/** A kind that has a row in the parameters, and no class. */
export class PlainWeapon extends Weapon {
  constructor(
    readonly kind: string,
    modifier: number,
    uses: number | null,
  ) {
    super(modifier, uses);
  }
}
