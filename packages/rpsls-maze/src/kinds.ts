import { capitalize, findOverride, joinKinds, type Given, type Kinds, type KindTable } from '@sims/core';
import type { Round } from './entities/duel';
import { Physicist, type PhysicistTraits } from './entities/physicist';
import { Curie, Dirac, Feynman, Newton, Pauli, PlainPhysicist, Schrodinger } from './entities/physicists';
import type { PhysicistTurn } from './entities/turn';
import { GESTURES, type Chances } from './gestures';
import type { PhysicistRow } from './params';

/** A kind of physicist that suits a mod whose events and parameters are `Own`. */
export interface PhysicistClass<Own = unknown> {
  readonly traits: PhysicistTraits;
  new (
    id: number,
    traits: PhysicistTraits,
  ): Physicist & {
    readonly meet: (turn: Given<PhysicistTurn<Own>>) => void;
    readonly observe: (round: Round, turn: Given<PhysicistTurn<Own>>) => void;
  };
}

/** The classes that a maze is made of. */
export interface MazeKinds {
  readonly physicists: Kinds<PhysicistClass>;
  /** How one of them departs from the stock rules, if any does. */
  readonly override: string | undefined;
}

const PHYSICISTS: KindTable<PhysicistClass> = {
  name: 'physicists',
  base: Physicist,
  stock: {
    feynman: Feynman,
    curie: Curie,
    schrodinger: Schrodinger,
    dirac: Dirac,
    newton: Newton,
    pauli: Pauli,
  },
  example: '{ health: 80, chances: { rock: 20, paper: 20, scissors: 20, lizard: 20, spock: 20 } }',
};

/** What changes no duel. */
const WORDS = ['name', 'letter', 'greetings', 'greet'];

/** The stock classes and a mod's. One of each is made, to see what it is. */
export function kindsOf(mod: {
  id: string;
  physicists?: Readonly<Record<string, PhysicistClass<never>>>;
}): MazeKinds {
  const physicists = joinKinds(mod.id, PHYSICISTS, mod.physicists);
  const overrides = Object.values(physicists.classes).map((Kind) => {
    const traits = { ...Feynman.traits, name: '' };
    return findOverride(new Kind(1, traits), new PlainPhysicist(1, traits), WORDS);
  });
  return Object.freeze({ physicists, override: overrides.find(Boolean) });
}

/** The first of a kind, of which each in the maze is a clone. A gesture that its row leaves out is never thrown. */
export function createPhysicist(
  { physicists }: MazeKinds,
  key: string,
  row: PhysicistRow,
): { original: Physicist; traits: PhysicistTraits } {
  const chances = Object.fromEntries(GESTURES.map((gesture) => [gesture, row.chances[gesture] ?? 0]));
  const traits = Object.freeze({ ...row, chances: Object.freeze(chances as Chances), name: capitalize(key) });
  const Kind = physicists.classes[key] ?? PlainPhysicist;
  return { original: new Kind(0, traits), traits };
}
