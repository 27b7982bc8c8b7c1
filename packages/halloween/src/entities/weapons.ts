import { Weapon, type WeaponTraits } from './weapon';

// Each class holds its kind's default row of the table. The parameters start from these.

export class HersheyKisses extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 1, max: 1 }, uses: null };
  readonly kind = 'HersheyKisses';
}

export class SourStraws extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 1, max: 1.75 }, uses: 2 };
  readonly kind = 'SourStraws';
}

export class ChocolateBars extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 2, max: 2.4 }, uses: 4 };
  readonly kind = 'ChocolateBars';
}

export class NerdBombs extends Weapon {
  static readonly traits: WeaponTraits = { modifier: { min: 3.5, max: 5 }, uses: 1 };
  readonly kind = 'NerdBombs';
}

/** A kind that was added through the parameters. */
class AddedWeapon extends Weapon {
  constructor(
    readonly kind: string,
    modifier: number,
    uses: number | null,
  ) {
    super(modifier, uses);
  }
}

export const WEAPON_CLASSES = { HersheyKisses, SourStraws, ChocolateBars, NerdBombs };

export function createWeapon(kind: string, modifier: number, uses: number | null): Weapon {
  if (!Object.hasOwn(WEAPON_CLASSES, kind)) return new AddedWeapon(kind, modifier, uses);
  return new WEAPON_CLASSES[kind as keyof typeof WEAPON_CLASSES](modifier, uses);
}
