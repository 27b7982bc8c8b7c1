import { invalidArgument, quote } from '@sims/core/internal';
import type { Affliction, Monster } from './monster';
import type { MonsterTurn } from './turn';

/** Something that lasts on a monster, such as poison. It has the words of the adventure's `Status`. */
export abstract class Status implements Affliction {
  /** A noun, such as `poison`. */
  abstract readonly name: string;
  /** Whether it joins another of its name. Otherwise it takes that one's place. */
  readonly stacks: boolean = false;
  private roundsLeft: number;
  private monster: Monster | undefined = undefined;

  /** It works in this many of its bearer's turns. Default: until that monster is a Person again. */
  constructor({ rounds = Infinity }: { readonly rounds?: number } = {}) {
    if (!(rounds >= 0 && Math.floor(rounds) === rounds))
      throw invalidArgument(`A ${new.target.name} lasts a whole number of rounds, not ${quote(rounds)}.`);
    this.roundsLeft = rounds;
  }

  /** The monster that it is on, from its first turn. */
  get bearer(): Monster {
    if (this.monster) return this.monster;
    throw invalidArgument(`This ${this.constructor.name} has no bearer before its first onTurn.`);
  }

  /** The rounds that it has left, this one included. */
  get rounds(): number {
    return this.roundsLeft;
  }

  /** Called before the residents of its bearer's home act. */
  abstract onTurn(turn: MonsterTurn): void;

  tick(monster: Monster, turn: MonsterTurn): boolean {
    this.monster ??= monster;
    if (this.monster !== monster)
      throw invalidArgument(`This ${this.constructor.name} has been used. Make a new one for each target.`);
    if (this.roundsLeft > 0) this.onTurn(turn);
    this.roundsLeft--;
    return this.roundsLeft > 0;
  }

  /** Takes health, with no factor. Gives the health really lost. */
  protected hurt(damage: number): number {
    const before = this.bearer.health;
    this.bearer.wound(damage);
    return before - this.bearer.health;
  }

  /** Gives the health really gained. */
  protected heal(most: number): number {
    return this.bearer.heal(most);
  }

  /** Its bearer does not act in this turn. */
  protected skipTurn(): void {
    this.bearer.skipTurn();
  }

  /** Ends it before its time. */
  protected end(): void {
    this.roundsLeft = 0;
  }
}
