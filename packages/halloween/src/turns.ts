import { SimsError, type EventSink, type Rng, type TypedEvent } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import type { Home } from './entities/home';
import { checkAmount, type Monster } from './entities/monster';
import type { GameContext, MonsterTurn } from './entities/turn';
import type { HalloweenParams, ScenarioMonster } from './params';
import type { Spawner } from './spawner';

/** Far more than a game sets up, and few enough that a summoning without end is soon stopped. */
const MOST_AFTER_SUMMONING = 1000;

/** What the residents do to the player in one turn. */
interface Toll {
  damage: number;
  candy: number;
}

/** Gives monsters and weapons their turns, and gathers the toll that they add up. */
export class Turns implements GameContext {
  private toll: Toll = { damage: 0, candy: 0 };

  constructor(
    private readonly game: Pick<MonsterTurn, 'player' | 'neighborhood'>,
    private readonly params: HalloweenParams,
    private readonly rng: Rng,
    private readonly events: EventSink<TypedEvent>,
    private readonly spawner: Spawner,
  ) {}

  turnIn(home: Home): MonsterTurn {
    return {
      home,
      player: this.game.player,
      neighborhood: this.game.neighborhood,
      params: this.params,
      rng: this.rng,
      emit: (event) => this.events.emit(event),
      deal: (damage) => {
        this.toll.damage += Math.round(checkAmount('deal', damage));
      },
      give: (candy) => {
        this.toll.candy += Math.round(checkAmount('give', candy));
      },
      summon: (kind, values) => this.summon(home, { ...values, kind }),
    };
  }

  personFor(monster: Monster): Monster {
    return this.spawner.personFor(monster);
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

  private summon(home: Home, wanted: ScenarioMonster): Monster {
    const monster = this.spawner.summon(wanted);
    if (home.residents.length >= MOST_AFTER_SUMMONING) {
      const limit = `A home holds ${formatNumber(MOST_AFTER_SUMMONING)} residents, and one more ${monster.kind} was summoned.`;
      const cure = 'Give the summoning an end: a condition on turn.home.residents.length, say.';
      throw new SimsError('INVALID_MODEL', `${limit} ${cure}`);
    }
    home.admit(monster);
    return monster;
  }
}
