import type { Battle } from './battle';
import type { Fighter } from './fighter';
import { Status } from './status';

/** A defensive spell at work on one fighter. It lasts to the end of a round, and its casting tells of it. */
export abstract class Ward extends Status {
  readonly name: string;
  override readonly stacks = true;

  constructor(
    readonly spell: string,
    readonly caster: Fighter,
    protected power: number,
    readonly lastRound: number,
  ) {
    super({ source: caster });
    this.name = spell;
  }

  override get rounds(): number {
    return this.lastRound - (this.caster.currentBattle?.round ?? 0) + 1;
  }

  override get isTold(): boolean {
    return false;
  }

  /** What is left of its power. */
  get strength(): number {
    return this.power;
  }

  get spent(): boolean {
    return this.power === 0;
  }

  /** Taken off an attacker's chance to hit. */
  get concealment(): number {
    return 0;
  }

  override onRound({ round }: Battle): void {
    if (round > this.lastRound) this.end();
  }

  /** Of several veils, only the oldest counts. */
  override chanceToBeHit(chance: number): number {
    if (this.concealment <= 0) return chance;
    const oldest = this.bearer.statuses.find((status) => status instanceof Ward && status.concealment > 0);
    return oldest === this ? chance - this.concealment : chance;
  }

  override blowTaken(damage: number): number {
    const soaked = this.soak(damage);
    if (soaked > 0 && this.spent) this.end();
    return damage - soaked;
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
