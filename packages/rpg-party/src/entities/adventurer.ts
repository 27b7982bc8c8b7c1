import type { Ability } from '../abilities';
import type { AdventurerView, Death } from '../view';
import type { World } from '../world';
import { Fighter } from './fighter';
import { usualAmount, type FighterSetup } from './fighter-setup';

/** One of the party. It keeps a purse, recovers after a battle, and aims at the weakest. */
export abstract class Adventurer<Own = unknown> extends Fighter<Own> {
  /** Its key in the table of adventurers. */
  abstract readonly type: string;
  readonly side = 'party';
  readonly age: number;
  private coins = 0;
  private death: Death | null = null;
  private lowest = Infinity;

  constructor(setup: FighterSetup & { readonly age?: number }, world: World<Own>) {
    super(setup, world);
    this.age = setup.age ?? usualAmount(this.traits.age);
  }

  get purse(): number {
    return this.coins;
  }

  /** The least health that it has had since its last rest. */
  get lowestHealth(): number {
    return Math.min(this.lowest, this.health);
  }

  /** How likely a monster is to pick on it. */
  get exposure(): number {
    return this.traits.exposure ?? 1;
  }

  /** Adventurers finish off the weakest, since a wounded monster hits as hard as a whole one. */
  chooseTarget(opponents: readonly Fighter[]): Fighter {
    return opponents.reduce((weakest, other) => (other.health < weakest.health ? other : weakest));
  }

  override heal(amount: number): number {
    this.lowest = this.lowestHealth;
    return super.heal(amount);
  }

  earn(coins: number): void {
    this.coins += coins;
  }

  /** Gives all the coins that it held. */
  emptyPurse(): number {
    const { coins } = this;
    this.coins = 0;
    return coins;
  }

  improve(ability: Ability, gain: number): void {
    this.skills[ability] += gain;
  }

  fall(death: Death): void {
    this.death = death;
  }

  /** After a battle. The living regain their health and mana. */
  recover(): void {
    this.leaveBattle();
    this.closers = [];
    this.closedOn = undefined;
    if (!this.alive) return;
    this.lowest = Infinity;
    this.healthLeft = this.abilities.health;
    this.manaLeft = this.abilities.mana;
  }

  override view(): AdventurerView {
    const { age, purse, tally, death } = this;
    return Object.assign(super.view(), { age, purse, tally: { ...tally }, death: death && { ...death } });
  }
}
