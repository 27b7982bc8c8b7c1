import { SimsError } from '@sims/core';
import type { WeaponView } from '../view';
import type { Monster } from './monster';
import type { MonsterTurn } from './turn';

/** Good candy. One throw hits every resident of a home. */
export abstract class Weapon {
  abstract readonly kind: string;

  constructor(
    readonly modifier: number,
    private uses: number | null,
  ) {}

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
