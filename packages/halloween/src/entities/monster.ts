import { Entity, matchName, Observable, type Range, type Subject } from '@sims/core';
import type { ResidentView } from '../view';
import type { Weapon } from './weapon';

/** A kind's row in the table of monsters. */
export interface MonsterTraits {
  readonly health: Range;
  readonly attack: Range;
  /** By weapon. One that is left out is 1. */
  readonly factors: Readonly<Record<string, number>>;
}

export interface MonsterSetup {
  readonly id: number;
  readonly health: number;
  /** What it takes from the player in a turn. A Person's is negative: candy. */
  readonly attack: number;
  /** What it gives in a turn once it is a Person. */
  readonly candy: number;
  /** By kind of weapon, in any letter case. One that is left out is 1. */
  readonly factors: Readonly<Record<string, number>>;
}

/** A hit that does harm brings the one or the other. */
export type MonsterEvent =
  | { readonly type: 'wounded'; readonly monster: Monster }
  | { readonly type: 'defeated'; readonly monster: Monster };

/** Less health than this is a rounding error: 20 × 1.15 must take all of 23. */
export const CRUMB = 1e-9;

export function healthAfter(health: number, damage: number): number {
  return health - damage < CRUMB ? 0 : health - damage;
}

/**
 * A resident, and the first link in the chain of observers. It knows nothing of its home: when its health
 * is gone it says so, and whoever listens decides what that means.
 */
export abstract class Monster extends Entity {
  abstract readonly kind: string;
  readonly id: number;
  readonly attack: number;
  readonly candy: number;
  private readonly factors: MonsterSetup['factors'];
  private readonly subject = new Observable<MonsterEvent>();
  private healthLeft: number;

  constructor({ id, health, attack, candy, factors }: MonsterSetup) {
    super();
    this.id = id;
    this.healthLeft = health;
    this.attack = attack;
    this.candy = candy;
    this.factors = factors;
  }

  get health(): number {
    return this.healthLeft;
  }

  get hostile(): boolean {
    return true;
  }

  /** Outsiders may listen, but only the monster can speak. */
  get events(): Subject<MonsterEvent> {
    return this.subject;
  }

  /** How many times its usual damage a weapon does to this monster. */
  factorOf(weapon: Weapon): number {
    const { factors } = this;
    const name = Object.hasOwn(factors, weapon.kind)
      ? weapon.kind
      : matchName(weapon.kind, Object.keys(factors));
    return name === undefined ? 1 : factors[name]!;
  }

  /** `force` is the player's attack times the weapon's modifier. */
  damageFrom(weapon: Weapon, force: number): number {
    return force * this.factorOf(weapon);
  }

  takeHit(weapon: Weapon, force: number): void {
    const damage = this.damageFrom(weapon, force);
    if (damage === 0 || !this.alive) return;
    this.healthLeft = healthAfter(this.healthLeft, damage);
    this.subject.emit({ type: this.healthLeft === 0 ? 'defeated' : 'wounded', monster: this });
  }

  view(): ResidentView {
    const { id, kind, hostile, health, attack, candy } = this;
    return Object.freeze({ id, kind, hostile, health, attack, candy });
  }
}
