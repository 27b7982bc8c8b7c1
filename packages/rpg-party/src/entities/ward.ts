import type { Fighter } from './fighter';

/** A defensive spell at work on one fighter. */
export abstract class Ward {
  constructor(
    readonly spell: string,
    readonly caster: Fighter,
    protected power: number,
    readonly lastRound: number,
  ) {}

  get spent(): boolean {
    return this.power === 0;
  }

  /** Taken off an attacker's chance to hit. */
  get concealment(): number {
    return 0;
  }

  /** How much of a blow it keeps off. */
  abstract soak(damage: number): number;
}

/** Takes damage in its bearer's place, until it breaks. */
export class BarrierWard extends Ward {
  soak(damage: number): number {
    const soaked = Math.min(damage, this.power);
    this.power -= soaked;
    return soaked;
  }
}

/** Takes the same amount off every blow. */
export class ArmorWard extends Ward {
  soak(damage: number): number {
    return Math.min(damage, this.power);
  }
}

/** Makes weapons miss, but softens nothing. */
export class VeilWard extends Ward {
  override get concealment(): number {
    return this.power;
  }

  soak(): number {
    return 0;
  }
}
