import type { BattleRecord } from '../view';
import type { World } from '../world';
import type { Adventurer } from './adventurer';
import type { Potion } from './potion';
import type { Treasure } from './treasure';

/** The adventurers, living and dead, and how they share what they win. */
export class Party {
  constructor(
    readonly members: readonly Adventurer[],
    private readonly world: World,
  ) {}

  get living(): Adventurer[] {
    return this.members.filter(({ alive }) => alive);
  }

  get wiped(): boolean {
    return !this.members.some(({ alive }) => alive);
  }

  get coins(): number {
    return this.members.reduce((sum, { purse }) => sum + purse, 0);
  }

  /** Since the last rest. */
  get closestCall(): BattleRecord['closestCall'] {
    const [nearest] = this.living
      .filter(({ lowestHealth, abilities }) => lowestHealth < abilities.health)
      .sort((first, second) => first.lowestHealth - second.lowestHealth);
    return nearest ? Object.freeze({ id: nearest.id, health: nearest.lowestHealth }) : null;
  }

  /** Divides the treasure, then the purses of those who fell. */
  share({ coins, potion }: Treasure): void {
    this.divide(coins, undefined);
    for (const member of this.members)
      if (!member.alive && member.purse > 0) this.divide(member.emptyPurse(), member);
    if (potion) this.serve(potion);
  }

  rest(): void {
    for (const member of this.members) member.recover();
    if (!this.world.events.listening) return;
    this.world.events.emit({
      type: 'partyRested',
      members: this.living.map(({ who, health, mana }) => ({ ...who, health, mana })),
    });
  }

  /** With nobody left to carry them. Gives how many coins that was. */
  abandonPurses(): number {
    return this.members.reduce((sum, member) => sum + member.emptyPurse(), 0);
  }

  /** Equal shares, and the odd coins one each to the poorest. */
  private divide(coins: number, from: Adventurer | undefined): void {
    const heirs = this.living.sort((first, second) => first.purse - second.purse);
    const shares = heirs.map((heir, rank) => {
      const share = Math.floor(coins / heirs.length) + (rank < coins % heirs.length ? 1 : 0);
      heir.earn(share);
      return { id: heir.id, name: heir.name, coins: share, purse: heir.purse };
    });
    if (this.world.events.listening)
      this.world.events.emit({ type: 'coinsDivided', coins, from: from?.who ?? null, shares });
  }

  private serve(potion: Potion): void {
    const { name, ability, gain } = potion;
    const drinker = potion.chooseDrinker(this.living);
    drinker.improve(ability, gain);
    this.world.events.emit({
      type: 'potionDrunk',
      drinker: drinker.who,
      potion: name,
      ability,
      gain,
      value: drinker.abilities[ability],
    });
  }
}
