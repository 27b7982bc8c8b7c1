import {
  capitalize,
  findOverride,
  joinKinds,
  type ByName,
  type Given,
  type Kinds,
  type KindTable,
} from '@sims/core/internal';
import type { Round } from './entities/duel';
import { Physicist } from './entities/physicist';
import { Curie, Dirac, Feynman, Newton, Pauli, PlainPhysicist, Schrodinger } from './entities/physicists';
import type { PhysicistTurn } from './entities/turn';
import { GESTURES, type Chances } from './gestures';
import type { PhysicistRow, PhysicistTraits } from './traits';

/** A kind of physicist that suits a mod whose events and parameters are `Own`. */
interface PhysicistClass<Own = unknown> {
  readonly traits: PhysicistTraits;
  new (
    id: number,
    traits: PhysicistTraits,
  ): Physicist & {
    readonly meet: (turn: Given<PhysicistTurn<Own>>) => void;
    readonly observe: (round: Round, turn: Given<PhysicistTurn<Own>>) => void;
  };
}

/** The classes that a mod may have. */
export interface MazeClasses<Own = unknown> {
  readonly physicists?: ByName<PhysicistClass<Own>>;
}

/** The classes that a maze is made of. */
export interface MazeKinds {
  readonly physicists: Kinds<PhysicistClass>;
  readonly isStock: boolean;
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

/** The stock classes and a mod's. */
export function kindsOf(mod: { id: string } & MazeClasses): MazeKinds {
  return Object.freeze({
    physicists: joinKinds(mod.id, PHYSICISTS, mod.physicists),
    isStock: !mod.physicists,
  });
}

/** How a physicist departs from the stock rules for its row, if it does. */
export function overrideIn(
  physicist: Physicist,
  traits: PhysicistTraits & { readonly name: string },
): string | undefined {
  return findOverride(physicist, new PlainPhysicist(physicist.id, traits), WORDS);
}

/** The first of a kind, of which each in the maze is a clone. A gesture that its row leaves out is never thrown. */
export function createPhysicist(
  { physicists }: MazeKinds,
  key: string,
  row: PhysicistRow,
): { original: Physicist; traits: PhysicistTraits & { readonly name: string } } {
  const chances = Object.fromEntries(GESTURES.map((gesture) => [gesture, row.chances[gesture] ?? 0]));
  const traits = Object.freeze({ ...row, chances: Object.freeze(chances as Chances), name: capitalize(key) });
  const Kind = physicists.classes[key] ?? PlainPhysicist;
  return { original: new Kind(0, traits), traits };
}
