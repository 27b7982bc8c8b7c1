import type { Rng } from '@sims/core';
import { printable } from '@sims/core/internal';
import { GESTURES, type Gesture } from '../gestures';
import type { PhysicistTraits } from '../traits';
import type { Round } from './duel';
import { Duelist } from './duelist';
import type { PhysicistTurn } from './turn';

/** A `saying` is in the physicist's own words. A `result` is theirs, in ours. One who has neither says ''. */
export interface Greeting {
  readonly kind: 'saying' | 'result';
  readonly text: string;
}

/** Who waits in a cell, and throws gestures by the chances of its kind. */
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
    return (this.traits.letter ?? this.name.charAt(0)).toUpperCase();
  }

  /** It depends on the cell and not on the dice, so a new greeting changes no game. */
  greet(): Greeting {
    const { greeting } = this.traits;
    const own = greeting === undefined ? this.greetings[this.id % this.greetings.length] : undefined;
    return own ? { ...own } : { kind: 'saying', text: printable(greeting ?? '') };
  }

  throwGesture(rng: Rng): Gesture {
    return rng.weighted(GESTURES, (gesture) => this.traits.chances[gesture]);
  }

  /** Called when its duel begins. */
  meet(_turn: PhysicistTurn): void {}

  /** Called after every round of its duel, the last one too. */
  observe(_round: Round, _turn: PhysicistTurn): void {}

  /** A fresh one of the same kind, with health of its own. */
  clone(id: number): Physicist {
    const Kind = this.constructor as new (id: number, traits: PhysicistTraits) => Physicist;
    return new Kind(id, this.traits);
  }
}
