import type { Rng } from '@sims/core';
import { invalidArgument, type OwnEvent, type OwnParams } from '@sims/core/internal';
import type { HalloweenParams } from '../params';
import type { Home } from './home';
import type { Monster } from './monster';
import { Person, personSetup } from './monsters';
import type { Neighborhood } from './neighborhood';
import type { Player } from './player';

/** What a monster or a weapon can reach in a turn. `Own` names the `event` and `params` of its mod. */
export interface MonsterTurn<Own = unknown> {
  /** Where the monster lives, or the weapon is thrown. */
  readonly home: Home;
  readonly player: Player;
  readonly neighborhood: Neighborhood;
  readonly params: HalloweenParams & OwnParams<Own>;
  readonly rng: Rng;
  /** Sends one of the mod's own events. */
  readonly emit: (event: OwnEvent<Own>) => void;
  /** Adds to the toll, which is taken in one go when all have acted. It is rounded to a whole number. */
  readonly deal: (damage: number) => void;
  /** Takes off the toll, as a Person's candy does. It is rounded too. */
  readonly give: (candy: number) => void;
  /**
   * Brings a monster into this home. What is left out is drawn from its kind's row. It is not hit by the
   * throw that brought it, and acts in this turn.
   */
  readonly summon: (kind: string, values?: { readonly health?: number; readonly attack?: number }) => Monster;
}

/** What a home needs of the game that it is in. `Turns`, in `../turns.ts`, provides it. */
export interface GameContext {
  turnIn(home: Home): MonsterTurn;
  /** What a defeated monster becomes. */
  personFor(monster: Monster): Monster;
}

/** For a home that was built by hand. Its turns have the home, and refuse what only a game could give. */
export class NoGame implements GameContext {
  turnIn(home: Home): MonsterTurn {
    return {
      home,
      get player() {
        return refuse('player');
      },
      get neighborhood() {
        return refuse('neighborhood');
      },
      get params() {
        return refuse('params');
      },
      get rng() {
        return refuse('rng');
      },
      emit: () => refuse('emit'),
      deal: () => refuse('deal'),
      give: () => refuse('give'),
      summon: () => refuse('summon'),
    };
  }

  personFor(monster: Monster): Monster {
    return new Person(personSetup(monster));
  }
}

function refuse(member: string): never {
  throw invalidArgument(`This home is in no game, so there is no turn.${member}.`);
}
