import type { Rng } from '@sims/core';
import { printable, requireTrait, type WithTraits } from '@sims/core/internal';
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
  private readonly traits: PhysicistTraits;

  /** What is not `given` comes from the class's `traits`. */
  constructor(
    readonly id: number,
    given: Partial<PhysicistTraits> = {},
  ) {
    const traits = isComplete(given) ? given : completed(given, new.target);
    super(traits.health);
    this.traits = traits;
  }

  /** What stands for it in the maze. */
  get letter(): string {
    return (this.traits.letter ?? this.name.charAt(0)).toUpperCase();
  }

  /** It depends on the cell and not on the dice, so a new greeting changes no game. */
  greet(): Greeting {
    const { greeting } = this.traits;
    if (greeting !== undefined) return { kind: 'saying', text: printable(greeting) };
    const own = this.greetings[this.id % this.greetings.length];
    return own ? { ...own } : { kind: 'saying', text: '' };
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

/** A game gives complete traits, which all the physicists of a kind then share. */
function isComplete(traits: Partial<PhysicistTraits>): traits is PhysicistTraits {
  return traits.health !== undefined && traits.chances !== undefined;
}

function completed(given: Partial<PhysicistTraits>, Kind: WithTraits<PhysicistTraits>): PhysicistTraits {
  return {
    ...Kind.traits,
    ...given,
    health: given.health ?? requireTrait(Kind, 'health'),
    chances: given.chances ?? requireTrait(Kind, 'chances'),
  };
}
