import type { World } from '../world';
import { Adventurer } from './adventurer';
import type { Deed, Fighter } from './fighter';
import type { Monster } from './monster';

const EXHAUSTION = 'exhaustion';

/** Rounds until one side is dead. Everyone starts at a distance, and nobody retreats. */
export class Battle {
  private rounds = 0;
  /** This round's fighters, and the place among them of the one whose turn it is. */
  private order: readonly Fighter[] = [];
  private place = 0;
  /** Those whose death has not been told. */
  private standing: readonly Fighter[];

  constructor(
    readonly hour: number,
    readonly adventurers: readonly Adventurer[],
    readonly monsters: readonly Monster[],
    private readonly world: World,
  ) {
    this.standing = [...adventurers, ...monsters];
  }

  /** The round that is being fought, or was fought last. */
  get round(): number {
    return this.rounds;
  }

  get won(): boolean {
    return !this.monsters.some(({ alive }) => alive);
  }

  get over(): boolean {
    return this.won || !this.adventurers.some(({ alive }) => alive);
  }

  /** Whose turn it is. Between rounds it is nobody's. */
  get actor(): Fighter | undefined {
    return this.order[this.place];
  }

  /** The living who act later in this round, in their order. */
  get upNext(): Fighter[] {
    return living(this.order.slice(this.place + 1));
  }

  /** The living of a fighter's own side, itself included. */
  alliesOf({ side }: Fighter): Fighter[] {
    return living(side === 'party' ? this.adventurers : this.monsters);
  }

  opponentsOf({ side }: Fighter): Fighter[] {
    return living(side === 'party' ? this.monsters : this.adventurers);
  }

  /** Every living fighter takes one action, in an order that is drawn afresh. */
  playRound(): void {
    this.beginRound();
    while (this.actor) this.takeTurn();
  }

  /** Plays on until it is an adventurer's turn, or the battle is over. */
  playMonsters(): void {
    while (!this.over && this.actor?.side !== 'party') {
      if (this.actor) this.takeTurn();
      else this.beginRound();
    }
  }

  /** The actor does `deed`, which must be legal, or else what it would do alone. The last turn ends the round. */
  takeTurn(deed?: Deed): void {
    const { order } = this;
    const actor = this.actor!;
    if (deed) actor.perform(deed, this);
    else actor.act(this);
    // A mod's fighter may have killed in a way of its own.
    if (this.standing.some(({ alive }) => !alive))
      for (const other of order) if (!other.alive) this.recordDeath(other, actor.name);

    this.place = this.over ? order.length : this.place + 1;
    while (this.actor?.alive === false) this.place++;
    if (this.place === order.length && this.round > this.world.params.combat.fatigueAfter) this.exhaust();
  }

  /** Records a death and tells of it, once. The killer is the fighter whose turn it is, unless given. */
  recordDeath(fighter: Fighter, cause: string, killer = this.actor): void {
    if (!this.standing.includes(fighter)) return;
    this.standing = this.standing.filter((other) => other !== fighter);
    if (killer && killer.side !== fighter.side) killer.tally.slain++;
    if (fighter instanceof Adventurer) fighter.fall({ hour: this.hour, round: this.round, cause });
    const { events } = this.world;
    if (events.listening)
      events.emit({
        type: 'died',
        fighter: fighter.who,
        side: fighter.side,
        cause,
        killer: killer?.kind ?? cause,
      });
  }

  private beginRound(): void {
    const { rng, events } = this.world;
    this.rounds++;
    const { round } = this;
    if (events.listening) events.emit({ type: 'roundStarted', round });
    this.order = rng.shuffled(living([...this.adventurers, ...this.monsters]));
    this.place = 0;
    for (const fighter of this.order) fighter.dropWardsBefore(round);
  }

  /** Nothing stops this, and it grows every round. So a battle ends even if nobody can hurt anybody. */
  private exhaust(): void {
    const { params, events } = this.world;
    const percent = params.combat.fatigue * (this.round - params.combat.fatigueAfter);
    for (const fighter of this.order) {
      if (!fighter.alive || this.over) continue;
      const damage = fighter.wound(Math.ceil((fighter.abilities.health * percent) / 100));
      if (events.listening)
        events.emit({ type: 'exhausted', target: fighter.who, damage, health: fighter.health });
      if (fighter.health === 0) this.recordDeath(fighter, EXHAUSTION);
    }
  }
}

function living(fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter(({ alive }) => alive);
}
