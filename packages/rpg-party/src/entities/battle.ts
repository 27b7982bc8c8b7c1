import type { RpgEvent } from '../events';
import type { World } from '../world';
import { Adventurer } from './adventurer';
import type { Deed, Fighter } from './fighter';
import type { Monster } from './monster';
import type { Status } from './status';

const EXHAUSTION = 'exhaustion';

/** Rounds until one side is dead. Everyone starts at a distance, and nobody retreats. */
export class Battle {
  private rounds = 0;
  /** This round's fighters, and the place among them of the one whose turn it is. */
  private order: readonly Fighter[] = [];
  private place = 0;
  /** Those whose death has not been told. */
  private standing: readonly Fighter[];
  /** What statuses did during an attack or a spell, to be told after it. */
  private held: RpgEvent[] | undefined = undefined;

  constructor(
    readonly hour: number,
    readonly adventurers: readonly Adventurer[],
    readonly monsters: readonly Monster[],
    private readonly world: World,
  ) {
    this.standing = [...adventurers, ...monsters];
    for (const fighter of this.standing) fighter.currentBattle = this;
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
    const actor = this.actor!;
    if (deed) actor.perform(deed, this);
    else actor.act(this);
    // A mod's fighter may have killed in a way of its own.
    if (this.standing.some(({ alive }) => !alive))
      for (const other of this.order) if (!other.alive) this.recordDeath(other, actor.name);

    this.endTurn(actor);
    this.place++;
    this.findActor();
  }

  /** Records a death and tells of it, once. The killer is the fighter whose turn it is, unless given. */
  recordDeath(fighter: Fighter, cause: string, killer = this.actor): void {
    if (!this.standing.includes(fighter)) return;
    this.standing = this.standing.filter((other) => other !== fighter);
    if (killer && killer.side !== fighter.side) killer.tally.slain++;
    if (fighter instanceof Adventurer) fighter.fall({ hour: this.hour, round: this.round, cause });
    if (this.world.events.listening)
      this.tell({
        type: 'died',
        fighter: fighter.who,
        side: fighter.side,
        cause,
        killer: killer?.kind ?? cause,
      });
  }

  /** Sends an event now, or else once the attack or the spell that led to it has been told. */
  tell(event: RpgEvent): void {
    if (this.held) this.held.push(event);
    else this.world.events.emit(event);
  }

  holdEvents(): void {
    if (this.world.events.listening) this.held ??= [];
  }

  releaseEvents(): void {
    const { held } = this;
    this.held = undefined;
    if (held) for (const event of held) this.world.events.emit(event);
  }

  private beginRound(): void {
    const { rng, events } = this.world;
    this.rounds++;
    const { round } = this;
    if (events.listening) events.emit({ type: 'roundStarted', round });
    this.order = rng.shuffled(living([...this.adventurers, ...this.monsters]));
    this.place = 0;
    for (const fighter of this.order) {
      for (const status of fighter.statuses) {
        if (!this.isAtWork(status)) continue;
        status.onRound(this);
        this.recordDeaths(status);
      }
    }
    this.findActor();
  }

  /** Goes on to the next fighter who can act. If there is none, the round ends. */
  private findActor(): void {
    for (; this.actor && !this.over; this.place++) if (this.beginTurn(this.actor)) return;
    this.place = this.order.length;
    if (this.round > this.world.params.combat.fatigueAfter) this.exhaust();
    if (this.over) for (const fighter of this.standing) fighter.leaveBattle();
  }

  /** Its statuses work first, before a player is asked. Gives whether it can then act. */
  private beginTurn(fighter: Fighter): boolean {
    if (fighter.statuses.length === 0) return fighter.alive;
    let hindrance: Status | undefined;
    for (const status of fighter.statuses) {
      if (!this.isAtWork(status)) continue;
      if (status.beginTurn(this)) hindrance ??= status;
      this.recordDeaths(status);
    }
    if (!fighter.alive || this.over) return false;
    if (!hindrance) return true;
    if (this.world.events.listening) this.tell({ type: 'statusCostTurn', ...hindrance.news() });
    this.endTurn(fighter);
    return false;
  }

  private endTurn({ statuses }: Fighter): void {
    if (statuses.length > 0 && !this.over) for (const status of statuses) status.endTurn();
  }

  /** Records the deaths that a status has just dealt, however it did. Its source is the killer. */
  private recordDeaths(status: Status): void {
    for (const fighter of this.standing)
      if (!fighter.alive) this.recordDeath(fighter, status.title, status.source);
  }

  /** One before it may have cured it, or killed its bearer. */
  private isAtWork(status: Status): boolean {
    return status.bearer.alive && status.bearer.statuses.includes(status);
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
