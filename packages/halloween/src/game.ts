import {
  formatNumber,
  quote,
  SimsError,
  type Action,
  type EventSink,
  type Observer,
  type Rng,
  type Rules,
} from '@sims/core';
import { DIRECTIONS, isDirection, type Direction } from './address';
import type { HomeEvent } from './entities/home';
import { healthAfter } from './entities/monster';
import type { Neighborhood } from './entities/neighborhood';
import { SLOTS, type Player } from './entities/player';
import type { Weapon } from './entities/weapon';
import type { HalloweenEvent, Hit } from './events';
import type { HalloweenMetrics } from './metrics';
import type { HalloweenParams } from './params';
import { setUp } from './set-up';
import type { Factors, HalloweenView } from './view';

export const LONGEST_REST = 1_000_000;

/** The turns of one game, and the last link in the chain of observers: Monster tells Home, and Home tells Game. */
export class Game implements Rules<HalloweenView, HalloweenMetrics>, Observer<HomeEvent> {
  readonly neighborhood: Neighborhood;
  readonly player: Player;
  private readonly factors: Factors;
  private readonly initialHostiles: number;
  private hostiles = 0;
  private turns = 0;
  private damageTaken = 0;
  private candy = 0;

  constructor(
    private readonly params: HalloweenParams,
    rng: Rng,
    private readonly events: EventSink<HalloweenEvent>,
  ) {
    ({ neighborhood: this.neighborhood, player: this.player, factors: this.factors } = setUp(params, rng));
    // The hostiles are counted only here. From now on the count falls when a home says so, and in no other way.
    for (const home of this.neighborhood.homes) {
      this.hostiles += home.hostiles;
      home.events.attach(this);
    }
    this.initialHostiles = this.hostiles;
  }

  get won(): boolean {
    return this.hostiles === 0;
  }

  get done(): boolean {
    return this.won || !this.player.alive;
  }

  actions(): Action[] {
    const moves = DIRECTIONS.filter((direction) => this.neighborhood.neighborOf(this.player.home, direction));
    return [...moves, ...this.player.loadedSlots.map((slot) => `attack ${slot}`), 'rest 1'];
  }

  apply(action: Action): void {
    const [, verb, count] = /^(attack|rest) (0|[1-9]\d*)$/.exec(action) ?? [];
    if (isDirection(action)) this.move(action);
    else if (verb === 'attack') this.attack(Number(count));
    else if (verb === 'rest') this.rest(Number(count));
    else
      throw illegal(
        `${quote(action)} is no action. Use north, south, east, west, attack SLOT or rest TURNS.`,
      );

    if (!this.done) return;
    const { turns, hostiles } = this;
    this.events.emit(
      this.won ? { type: 'won', turns, health: this.player.health } : { type: 'lost', turns, hostiles },
    );
  }

  view(): HalloweenView {
    const { rows, columns, homes } = this.neighborhood;
    return {
      outcome: this.won ? 'won' : this.done ? 'lost' : 'playing',
      turns: this.turns,
      hostiles: this.hostiles,
      rows,
      columns,
      maxHealth: this.params.maxHealth,
      player: this.player.view(),
      homes: homes.map((home) => home.view()),
      factors: this.factors,
    };
  }

  metrics(): HalloweenMetrics {
    const { won, turns, initialHostiles, hostiles, damageTaken, candy } = this;
    return { won, turns, health: this.player.health, initialHostiles, hostiles, damageTaken, candy };
  }

  /** A resident has turned. */
  notify({ home, monster: { id, kind } }: HomeEvent): void {
    const hostiles = --this.hostiles;
    if (this.events.listening)
      this.events.emit({ type: 'monsterTurned', home: home.address, id, kind, hostiles });
  }

  /** The street is safe: no damage, and no candy. */
  private move(direction: Direction): void {
    const home = this.neighborhood.neighborOf(this.player.home, direction);
    if (!home) throw illegal(`There is no home to the ${direction}: the street ends here.`);
    this.player.walkTo(home);
    this.turns += this.player.endure(0, 1);
    if (this.events.listening) this.events.emit({ type: 'moved', direction, home: home.address });
  }

  private attack(slot: number): void {
    const { player } = this;
    const weapon = player.weaponIn(slot);
    if (slot < 1 || slot > SLOTS) throw illegal(`There is no slot ${slot}: they go from 1 to ${SLOTS}.`);
    if (!weapon) throw illegal(`Slot ${slot} is empty.`);

    const force = player.attack * weapon.modifier;
    player.spend(weapon);
    if (this.events.listening) {
      const { kind, usesLeft } = weapon;
      this.events.emit({
        type: 'attacked',
        home: player.home.address,
        slot,
        weapon: kind,
        usesLeft,
        hits: this.hitsOf(weapon, force),
      });
    }
    player.home.takeThrow(weapon, force);

    // The game is won before anyone acts.
    if (this.won) this.turns += player.endure(0, 1);
    else this.letResidentsAct('residentsActed', 1);
  }

  private rest(turns: number): void {
    if (turns < 1 || turns > LONGEST_REST)
      throw illegal(`A rest is from 1 to ${formatNumber(LONGEST_REST)} turns.`);
    this.letResidentsAct('rested', turns);
  }

  private letResidentsAct(type: 'residentsActed' | 'rested', mostTurns: number): void {
    const { home } = this.player;
    const turns = this.player.endure(home.damage - home.candy, mostTurns);
    const [damage, candy] = [turns * home.damage, turns * home.candy];
    this.turns += turns;
    this.damageTaken += damage;
    this.candy += candy;
    if (!this.events.listening) return;
    const toll = { home: home.address, damage, candy, health: this.player.health };
    this.events.emit(type === 'rested' ? { type, turns, ...toll } : { type, ...toll });
  }

  private hitsOf(weapon: Weapon, force: number): Hit[] {
    return this.player.home.residents
      .filter(({ hostile }) => hostile)
      .map((monster) => {
        const damage = monster.damageFrom(weapon, force);
        return { id: monster.id, kind: monster.kind, damage, health: healthAfter(monster.health, damage) };
      });
  }
}

function illegal(reason: string): SimsError {
  return new SimsError('ILLEGAL_ACTION', reason);
}
