import { Entity, Observable } from '@sims/core';
import {
  invalidArgument,
  middleOf,
  quote,
  requireTrait,
  type Subject,
  type WithTraits,
} from '@sims/core/internal';
import { findFactor, spellAlike, type MonsterTraits, type WeaponFactors } from '../traits';
import type { ResidentView } from '../view';
import type { MonsterTurn } from './turn';
import type { Weapon } from './weapon';

/** What one resident is made from. A number that is left out is the middle of its range in the class's `traits`. */
export interface MonsterSetup {
  readonly id: number;
  readonly health?: number;
  /** What it takes from the player in a turn. A Person's is negative: candy. */
  readonly attack?: number;
  /** By kind of weapon, in any letter case. One that is left out comes from the `traits`, or is 1. */
  readonly factors?: WeaponFactors;
  /** What it gives in a turn once it is a Person. Default 1. */
  readonly candy?: number;
  /** Its health once it is a Person. Default 100. */
  readonly healthAsPerson?: number;
}

/** Harm brings `wounded` or `defeated`, and never both. `damage` may be more than the monster had left. */
export type MonsterEvent =
  | { readonly type: 'wounded'; readonly monster: Monster; readonly damage: number }
  | { readonly type: 'defeated'; readonly monster: Monster; readonly damage: number }
  | { readonly type: 'healed'; readonly monster: Monster; readonly amount: number };

/** What a monster asks of something that lasts on it. `Status` is the usual kind. */
export interface Affliction {
  readonly name?: string;
  /** If false, it takes the place of any other of its name. */
  readonly stacks?: boolean;
  /** Called before the residents act. Gives whether it lasts another turn. */
  tick(monster: Monster, turn: MonsterTurn): boolean;
}

const USUAL_CANDY = 1;
const USUAL_PERSON_HEALTH = 100;
const NONE: readonly Affliction[] = Object.freeze([]);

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
  readonly healthAsPerson: number;
  /** The health that it began with. */
  readonly fullHealth: number;
  private readonly factors: WeaponFactors;
  private readonly subject = new Observable<MonsterEvent>();
  private healthLeft: number;
  /** What works on it turn by turn. `afflict` adds to them. */
  afflictions = NONE;
  private losesTurn = false;

  constructor(setup: MonsterSetup) {
    super();
    // The subclass that is being built, such as Zombie. Its `traits` fill in what `setup` leaves out.
    const Kind = this.constructor as WithTraits<MonsterTraits>;
    this.id = setup.id;
    this.fullHealth = setup.health ?? Math.round(middleOf(requireTrait(Kind, 'health')));
    this.healthLeft = this.fullHealth;
    this.attack = setup.attack ?? Math.round(middleOf(requireTrait(Kind, 'attack')));
    this.factors = spellAlike(setup.factors ?? {});
    this.candy = setup.candy ?? (this.attack < 0 ? -this.attack : USUAL_CANDY);
    this.healthAsPerson = setup.healthAsPerson ?? USUAL_PERSON_HEALTH;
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

  /** Whether all of its turns are alike, so that a long rest beside it is one multiplication. */
  get steady(): boolean {
    return this.act === Monster.prototype.act && this.afflictions.length === 0 && !this.losesTurn;
  }

  /**
   * Its part when the residents act. While every resident of a home is `steady`, the game adds up their
   * `attack` and `candy` and does not call this.
   */
  act(turn: MonsterTurn): void {
    if (this.hostile) turn.deal(this.attack);
    else turn.give(this.candy);
  }

  /** Called when it falls: before it becomes a Person, and before the game asks whether it is won. */
  onDefeated(_turn: MonsterTurn): void {}

  /** How many times its usual damage a weapon does to this monster. */
  factorOf(weapon: Weapon): number {
    const { traits } = this.constructor as WithTraits<MonsterTraits>;
    return findFactor(this.factors, weapon) ?? findFactor(traits?.factors ?? {}, weapon) ?? 1;
  }

  /** `force` is the player's attack times the weapon's modifier. */
  damageFrom(weapon: Weapon, force: number): number {
    return force * this.factorOf(weapon);
  }

  takeHit(weapon: Weapon, force: number): void {
    this.wound(this.damageFrom(weapon, force));
  }

  /** Takes health as it is given, with no factor. */
  wound(damage: number): void {
    checkAmount('wound', damage);
    if (damage === 0 || !this.alive) return;
    this.healthLeft = healthAfter(this.healthLeft, damage);
    this.subject.emit({ type: this.healthLeft === 0 ? 'defeated' : 'wounded', monster: this, damage });
  }

  /** It stops at the health that the monster began with, and raises none that has fallen. Gives the health gained. */
  heal(most: number): number {
    checkAmount('heal', most);
    const amount = Math.min(most, this.fullHealth - this.healthLeft);
    if (amount === 0 || !this.alive) return 0;
    this.healthLeft = Math.min(this.fullHealth, this.healthLeft + most);
    this.subject.emit({ type: 'healed', monster: this, amount });
    return amount;
  }

  afflict(affliction: Affliction): void {
    if (affliction.stacks === false) this.cure(affliction.name!);
    this.afflictions = [...this.afflictions, affliction];
  }

  hasStatus(name: string): boolean {
    return this.afflictions.some((affliction) => affliction.name === name);
  }

  /** Ends its statuses of this name. Gives whether it had any. */
  cure(name: string): boolean {
    const hadAny = this.hasStatus(name);
    this.afflictions = this.afflictions.filter((affliction) => affliction.name !== name);
    return hadAny;
  }

  /** Lets each of its afflictions work, and drops those that are over. */
  suffer(turn: MonsterTurn): void {
    for (const affliction of this.afflictions) {
      if (!this.alive || !this.afflictions.includes(affliction) || affliction.tick(this, turn)) continue;
      const index = this.afflictions.indexOf(affliction);
      this.afflictions = this.afflictions.filter((_, place) => place !== index);
    }
  }

  skipTurn(): void {
    this.losesTurn = true;
  }

  /** Acts, unless it loses this turn. */
  takeTurn(turn: MonsterTurn): void {
    if (this.losesTurn) this.losesTurn = false;
    else this.act(turn);
  }

  view(): ResidentView {
    const { id, kind, hostile, health, attack, candy } = this;
    return Object.freeze({ id, kind, hostile, health, attack, candy });
  }
}

/** A mod's slip, such as a missing parameter, would otherwise spread through the game as NaN. */
export function checkAmount(method: string, amount: number): number {
  if (amount >= 0) return amount;
  throw invalidArgument(`${method} takes a number of 0 or more, not ${quote(amount)}.`);
}
