import { SimsError } from '@sims/core';
import { middleOf, requireTrait, type WithTraits } from '@sims/core/internal';
import type { WeaponTraits } from '../traits';
import type { WeaponView } from '../view';
import type { Monster } from './monster';
import type { MonsterTurn } from './turn';

/** Good candy. One throw hits every resident of a home. */
export abstract class Weapon {
  abstract readonly kind: string;
  readonly modifier: number;
  private uses: number | null;

  /** What is left out comes from the class's `traits`: the middle of the modifier's range, and all of the uses. */
  constructor(modifier?: number, uses?: number | null) {
    const Kind = this.constructor as WithTraits<WeaponTraits>;
    this.modifier = modifier ?? middleOf(requireTrait(Kind, 'modifier'));
    this.uses = uses === undefined ? requireTrait(Kind, 'uses') : uses;
  }

  /** `null` is unlimited. */
  get usesLeft(): number | null {
    return this.uses;
  }

  get spent(): boolean {
    return this.uses === 0;
  }

  /** Throws `ILLEGAL_ACTION` once it is spent. */
  use(): void {
    if (this.spent) throw new SimsError('ILLEGAL_ACTION', `These ${this.kind} are spent.`);
    if (this.uses !== null) this.uses--;
  }

  /** Whom a throw hits. It is asked before anyone is hurt, so the strongest stays the strongest. */
  aim(residents: readonly Monster[]): readonly Monster[] {
    return residents;
  }

  /** What a throw does to one resident. `force` is the player's attack times the modifier. */
  hit(resident: Monster, force: number, _turn: MonsterTurn): void {
    resident.takeHit(this, force);
  }

  view(): WeaponView {
    return { kind: this.kind, modifier: this.modifier, usesLeft: this.uses };
  }
}
