import { Entity, SimsError, type Address } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import type { PlayerView } from '../view';
import type { Weapon } from './weapon';

export const SLOTS = 10;

/** Who walks the street, with ten slots of candy. */
export class Player extends Entity {
  readonly id = 0;
  private readonly slots: (Weapon | null)[];

  /** `weapons` fill the slots from 1 on. */
  constructor(
    private healthLeft: number,
    readonly attack: number,
    weapons: readonly Weapon[],
    private place: Address = { row: 1, column: 1 },
    private readonly maxHealth = Infinity,
  ) {
    super();
    if (weapons.length > SLOTS)
      throw invalidArgument(`A player carries up to ${SLOTS} weapons, not ${weapons.length}.`);
    this.slots = Array.from({ length: SLOTS }, (_, index) => weapons[index] ?? null);
  }

  get health(): number {
    return this.healthLeft;
  }

  /** Where the player stands. */
  get address(): Address {
    return this.place;
  }

  /** The numbers of the slots that hold a weapon. */
  get loadedSlots(): number[] {
    return this.slots.flatMap((weapon, index) => (weapon ? [index + 1] : []));
  }

  /** Slots are counted from 1. */
  weaponIn(slot: number): Weapon | undefined {
    return this.slots[slot - 1] ?? undefined;
  }

  walkTo(address: Address): void {
    this.place = address;
  }

  /** Spends one use. A spent weapon leaves its slot empty. */
  spend(weapon: Weapon): void {
    const index = this.slots.indexOf(weapon);
    if (index < 0) throw new SimsError('ILLEGAL_ACTION', `The player does not hold these ${weapon.kind}.`);
    weapon.use();
    if (weapon.spent) this.slots[index] = null;
  }

  /** Ends up to `turns` turns that each cost `toll` health, or give it if negative. Gives how many: death cuts them short. */
  endure(toll: number, turns: number): number {
    // Only the first turn can start above the cap, so the rest are a straight line.
    const afterFirst = Math.min(this.healthLeft - toll, this.maxHealth);
    const untilDeath = toll > 0 ? Math.max(0, Math.ceil(afterFirst / toll)) : Infinity;
    const more = Math.min(turns - 1, untilDeath);
    this.healthLeft = Math.min(afterFirst - more * toll, this.maxHealth);
    return 1 + more;
  }

  view(): PlayerView {
    const slots = this.slots.map((weapon) => weapon?.view() ?? null);
    return { health: this.health, attack: this.attack, home: { ...this.address }, slots };
  }
}
