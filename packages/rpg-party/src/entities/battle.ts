import type { World } from '../world';
import { Adventurer } from './adventurer';
import type { Fighter } from './fighter';
import type { Monster } from './monster';

/** Rounds until one side is dead. Everyone starts at a distance, and nobody retreats. */
export class Battle {
  private rounds = 0;
  private readonly mourned: Fighter[] = [];

  constructor(
    readonly hour: number,
    readonly adventurers: readonly Adventurer[],
    readonly monsters: readonly Monster[],
    private readonly world: World,
  ) {}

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

  /** The living of a fighter's own side, itself included. */
  alliesOf({ side }: Fighter): Fighter[] {
    return living(side === 'party' ? this.adventurers : this.monsters);
  }

  opponentsOf({ side }: Fighter): Fighter[] {
    return living(side === 'party' ? this.monsters : this.adventurers);
  }

  /** Every living fighter takes one action, in an order that is drawn afresh. */
  playRound(): void {
    const { rng, events } = this.world;
    const round = ++this.rounds;
    if (events.listening) events.emit({ type: 'roundStarted', round });
    const order = rng.shuffled(living([...this.adventurers, ...this.monsters]));
    for (const fighter of order) fighter.dropWardsBefore(round);
    for (const fighter of order) {
      if (!fighter.alive || this.over) continue;
      fighter.act(this);
      // A mod's fighter may have killed in a way of its own.
      for (const other of order) if (!other.alive) this.mourn(other, fighter.name);
    }
    if (round > this.world.params.combat.fatigueAfter) this.exhaust(order);
  }

  /** Records a death and tells of it, once. One that nobody has told of is put down to the fighter who last acted. */
  mourn(fighter: Fighter, cause: string): void {
    if (this.mourned.includes(fighter)) return;
    this.mourned.push(fighter);
    if (fighter instanceof Adventurer) fighter.fall({ hour: this.hour, round: this.round, cause });
    if (this.world.events.listening)
      this.world.events.emit({ type: 'died', fighter: fighter.who, side: fighter.side, cause });
  }

  /** Nothing stops this, and it grows every round. So a battle ends even if nobody can hurt anybody. */
  private exhaust(order: readonly Fighter[]): void {
    const { params, events } = this.world;
    const percent = params.combat.fatigue * (this.round - params.combat.fatigueAfter);
    for (const fighter of order) {
      if (!fighter.alive || this.over) continue;
      const damage = fighter.wound(Math.ceil((fighter.abilities.health * percent) / 100));
      if (events.listening)
        events.emit({ type: 'exhausted', target: fighter.who, damage, health: fighter.health });
      if (fighter.health === 0) this.mourn(fighter, 'exhaustion');
    }
  }
}

function living(fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter(({ alive }) => alive);
}
