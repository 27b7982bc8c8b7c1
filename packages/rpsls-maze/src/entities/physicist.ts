import type { Rng } from '@sims/core';
import { GESTURES, type Chances, type Gesture } from '../gestures';
import { Duelist } from './duelist';

/** A kind's row in the table of physicists. */
export interface PhysicistTraits {
  readonly health: number;
  readonly chances: Chances;
}

/** A `saying` is in the physicist's own words. A `result` is theirs, in ours. */
export interface Greeting {
  readonly kind: 'saying' | 'result';
  readonly text: string;
}

export abstract class Physicist extends Duelist {
  protected abstract readonly greetings: readonly Greeting[];

  constructor(
    readonly id: number,
    private readonly traits: PhysicistTraits,
  ) {
    super(traits.health);
  }

  /** What stands for it in the maze. */
  get letter(): string {
    return this.name.charAt(0);
  }

  /** It depends on the cell and not on the dice, so a new greeting changes no game. */
  greet(): Greeting {
    return { ...this.greetings[this.id % this.greetings.length]! };
  }

  throwGesture(rng: Rng): Gesture {
    return rng.weighted(GESTURES, (gesture) => this.traits.chances[gesture]);
  }

  /** A fresh one of the same kind, with health of its own. */
  clone(id: number): Physicist {
    const Kind = this.constructor as new (id: number, traits: PhysicistTraits) => Physicist;
    return new Kind(id, this.traits);
  }
}
