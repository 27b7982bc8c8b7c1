import { Entity } from '@sims/core';

/** Either side of a duel. */
export abstract class Duelist extends Entity {
  abstract readonly name: string;

  constructor(protected healthLeft: number) {
    super();
  }

  get health(): number {
    return this.healthLeft;
  }

  loseRound(damage: number): void {
    this.healthLeft -= damage;
  }
}
