import type { EventSink, TypedEvent } from '@sims/core';
import type { Dealer } from './dealer';
import type { Home } from './entities/home';
import { amountOf } from './entities/monster';
import type { TurnGiver, MonsterTurn } from './entities/turn';

/** What the residents do to the player in one turn. */
interface Toll {
  damage: number;
  candy: number;
}

/** Gives monsters and weapons their turns, and gathers the toll that they add up. */
export class Turns implements TurnGiver {
  private toll: Toll = { damage: 0, candy: 0 };

  constructor(
    private readonly game: Pick<MonsterTurn, 'player' | 'neighborhood' | 'params' | 'rng'>,
    private readonly dealer: Dealer,
    private readonly events: EventSink<TypedEvent>,
  ) {}

  turnIn(home: Home): MonsterTurn {
    const { player, neighborhood, params, rng } = this.game;
    return {
      home,
      player,
      neighborhood,
      params,
      rng,
      emit: (event) => this.events.emit(event),
      deal: (damage) => void (this.toll.damage += Math.round(amountOf('deal', damage))),
      give: (candy) => void (this.toll.candy += Math.round(amountOf('give', candy))),
      summon: (kind, values) => {
        const monster = this.dealer.summon({ ...values, kind });
        home.admit(monster);
        return monster;
      },
    };
  }

  /** Lets a home's residents act once. Gives their toll, with whatever the fallen have added since the last. */
  tollOf(home: Home): Toll {
    if (home.steady) {
      this.toll.damage += home.damage;
      this.toll.candy += home.candy;
    } else home.letResidentsAct();
    const { toll } = this;
    this.toll = { damage: 0, candy: 0 };
    return toll;
  }
}
