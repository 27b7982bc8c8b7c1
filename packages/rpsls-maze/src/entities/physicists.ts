import { constant } from '@sims/core/internal';
import type { Chances, Gesture } from '../gestures';
import type { PhysicistTraits } from '../traits';
import { Physicist, type Greeting } from './physicist';

// A class's `traits` are the defaults of its kind: in the parameters, and for a physicist who is built by hand.

const saying = (text: string): Greeting => ({ kind: 'saying', text });
const result = (text: string): Greeting => ({ kind: 'result', text });
/** Frozen, so that forks share them. */
const greetingsOf = (...greetings: Greeting[]): Greeting[] => constant(greetings) as Greeting[];
const favouring = (first: Gesture, second: Gesture): Chances => ({
  rock: 10,
  paper: 10,
  scissors: 10,
  lizard: 10,
  spock: 10,
  [first]: 35,
  [second]: 35,
});

/** The healthiest, and he has no favourites. */
export class Feynman extends Physicist {
  static readonly traits: PhysicistTraits = {
    health: 100,
    chances: { rock: 20, paper: 20, scissors: 20, lizard: 20, spock: 20 },
  };
  readonly name: string = 'Feynman';
  protected readonly greetings = greetingsOf(
    // On his blackboard, 1988.
    saying('What I cannot create, I do not understand.'),
    // His address at Caltech, 1974.
    saying('The first principle is that you must not fool yourself, and you are the easiest person to fool.'),
    result('to find where a particle goes, add up every path that it could take'),
  );
}

/** She favours Spock and Lizard. */
export class Curie extends Physicist {
  static readonly traits: PhysicistTraits = { health: 90, chances: favouring('spock', 'lizard') };
  readonly name: string = 'Curie';
  protected readonly greetings = greetingsOf(
    // A letter to her brother, 1894.
    saying('One never notices what has been done; one can only see what remains to be done.'),
    result('radioactivity comes from within the atom itself'),
    result('pitchblende hides two new elements, polonium and radium'),
  );
}

/** He favours Lizard and Rock. */
export class Schrodinger extends Physicist {
  static readonly traits: PhysicistTraits = { health: 80, chances: favouring('lizard', 'rock') };
  readonly name: string = 'Schrödinger';
  protected readonly greetings = greetingsOf(
    result('iħ ∂ψ/∂t = Ĥψ'),
    result('taken at its word, quantum theory leaves a cat in a box both alive and dead'),
    result('entangled particles have a state together, and none of their own'),
  );
}

/** He favours Rock and Paper. */
export class Dirac extends Physicist {
  static readonly traits: PhysicistTraits = { health: 70, chances: favouring('rock', 'paper') };
  readonly name: string = 'Dirac';
  protected readonly greetings = greetingsOf(
    // Scientific American, 1963.
    saying("It is more important to have beauty in one's equations than to have them fit experiment."),
    result('the electron must have an antiparticle'),
    result('a single magnetic monopole would explain why charge comes in whole units'),
  );
}

/** He favours Paper and Scissors. */
export class Newton extends Physicist {
  static readonly traits: PhysicistTraits = { health: 60, chances: favouring('paper', 'scissors') };
  readonly name: string = 'Newton';
  protected readonly greetings = greetingsOf(
    // A letter to Robert Hooke, 1676.
    saying('If I have seen further it is by standing on the shoulders of giants.'),
    result('every action has an equal and opposite reaction'),
    result('gravity weakens with the square of the distance'),
  );
}

/** He favours Spock and Scissors. */
export class Pauli extends Physicist {
  static readonly traits: PhysicistTraits = { health: 50, chances: favouring('spock', 'scissors') };
  readonly name: string = 'Pauli';
  protected readonly greetings = greetingsOf(
    result('no two electrons can share one quantum state'),
    result('an unseen neutral particle carries off the energy that beta decay seems to lose'),
    result('particles of half-integer spin are fermions, and the others bosons'),
  );
}

/** A kind that has a row in the parameters, and no class. */
export class PlainPhysicist extends Physicist {
  readonly name: string;
  protected readonly greetings = greetingsOf();

  constructor(id: number, traits: PhysicistTraits & { readonly name: string }) {
    super(id, traits);
    this.name = traits.name;
  }
}
