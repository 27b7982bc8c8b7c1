import {
  REDRAW,
  SimsError,
  type Action,
  type EventSink,
  type Observer,
  type Rng,
  type Rules,
} from '@sims/core';
import { formatNumber, quote, redrawEach } from '@sims/core/internal';
import { beside, DIRECTIONS, isDirection, type Direction } from './address';
import type { Home, HomeEvent } from './entities/home';
import { SLOTS, type Player } from './entities/player';
import type { Weapon } from './entities/weapon';
import type { HalloweenEvent, Hit } from './events';
import { foreseeHits, OrderedEvents, watchHits } from './hits';
import { kindsOf, type HalloweenKinds } from './kinds';
import type { LazyNeighborhood } from './lazy-neighborhood';
import type { HalloweenMetrics } from './metrics';
import type { HalloweenParams } from './params';
import { setUp } from './set-up';
import { Spawner } from './spawner';
import { Turns } from './turns';
import type { Factors, HalloweenView } from './view';

export const LONGEST_REST = 1_000_000;

/** The turns of one game, and the last link in the chain of observers: Monster, Home, Neighborhood, Game. */
export class Game implements Rules<HalloweenView, HalloweenMetrics>, Observer<HomeEvent> {
  readonly neighborhood: LazyNeighborhood;
  readonly player: Player;
  private readonly events: OrderedEvents<HalloweenEvent>;
  private readonly context: Turns;
  private readonly factors: Factors;
  /** How a mod departs from the stock rules, if it does. */
  private readonly unknownRules: string | undefined;
  private readonly initialHostiles: number;
  private hostiles: number;
  private turns = 0;
  private damageTaken = 0;
  private candy = 0;

  /** `kinds` are the stock classes unless given. */
  constructor(
    private readonly params: HalloweenParams,
    rng: Rng,
    events: EventSink<HalloweenEvent>,
    kinds: HalloweenKinds = kindsOf({ id: 'halloween' }),
  ) {
    const spawner = new Spawner(params, kinds, rng);
    this.events = new OrderedEvents(events);
    this.context = new Turns(this, params, rng, this.events, spawner);
    const { neighborhood, player, unknownRules } = setUp(params, kinds, spawner, this.context);
    this.neighborhood = neighborhood;
    this.player = player;
    this.unknownRules = unknownRules;
    this.factors = spawner.factors;

    // The hostiles are counted only here. From now on the count changes in `notify`, and in no other way.
    this.initialHostiles = neighborhood.view().reduce((sum, home) => sum + home.hostiles, 0);
    this.hostiles = this.initialHostiles;
    neighborhood.events.attach(this);
  }

  /** The neighbourhood calls this when a resident has turned, come or healed. */
  notify(event: HomeEvent): void {
    const { hostile } = event.monster;
    if (hostile && event.type === 'residentTurned') this.hostiles--;
    if (hostile && event.type === 'residentCame') this.hostiles++;
    if (this.events.listening) this.events.emit(gameEventOf(event, this.hostiles));
  }

  get won(): boolean {
    return this.hostiles === 0;
  }

  get done(): boolean {
    return this.won || !this.player.alive;
  }

  actions(): Action[] {
    const { address } = this.player;
    const moves = DIRECTIONS.filter((direction) => this.neighborhood.contains(beside(address, direction)));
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
    const { rows, columns } = this.neighborhood;
    return {
      outcome: this.outcome,
      turns: this.turns,
      hostiles: this.hostiles,
      rows,
      columns,
      maxHealth: this.params.maxHealth,
      player: this.player.view(),
      homes: this.neighborhood.view(),
      factors: this.factors,
      ...(this.unknownRules !== undefined && { unknownRules: this.unknownRules }),
    };
  }

  metrics(): HalloweenMetrics {
    const { won, turns, initialHostiles, hostiles, damageTaken, candy } = this;
    return { won, turns, health: this.player.health, initialHostiles, hostiles, damageTaken, candy };
  }

  /** The stock classes hide nothing, but a mod's may. */
  [REDRAW](rng: Rng): void {
    if (this.unknownRules === undefined) return;
    const { player, neighborhood } = this;
    const monsters = neighborhood.built.flatMap((home) => home.residents);
    const weapons = player.loadedSlots.map((slot) => player.weaponIn(slot));
    redrawEach([...monsters, ...monsters.flatMap((monster) => monster.afflictions), ...weapons], rng);
  }

  /** Where the player stands. */
  private get home(): Home {
    return this.neighborhood.homeAt(this.player.address)!;
  }

  private get outcome(): HalloweenView['outcome'] {
    if (this.won) return 'won';
    return this.done ? 'lost' : 'playing';
  }

  /** The street is safe: no damage, and no candy. */
  private move(direction: Direction): void {
    const address = beside(this.player.address, direction);
    if (!this.neighborhood.contains(address))
      throw illegal(`There is no home to the ${direction}: the street ends here.`);
    this.player.walkTo(address);
    this.turns += this.player.endure(0, 1);
    if (this.events.listening) this.events.emit({ type: 'moved', direction, home: { ...address } });
  }

  private attack(slot: number): void {
    const { player } = this;
    const weapon = player.weaponIn(slot);
    if (slot < 1 || slot > SLOTS) throw illegal(`There is no slot ${slot}: they go from 1 to ${SLOTS}.`);
    if (!weapon) throw illegal(`Slot ${slot} is empty.`);

    const force = player.attack * weapon.modifier;
    player.spend(weapon);
    this.throwWeapon(weapon, slot, force);
    // The game is won before anyone acts.
    if (this.won) this.turns += player.endure(0, 1);
    else this.letResidentsAct('residentsActed', 1);
  }

  /** The event of the throw comes before those of the monsters that it turns. */
  private throwWeapon(weapon: Weapon, slot: number, force: number): void {
    const { events, home } = this;
    const attacked = (hits: readonly Hit[]): HalloweenEvent => {
      const { kind, usesLeft } = weapon;
      return { type: 'attacked', home: home.address, slot, weapon: kind, usesLeft, hits };
    };
    if (events.listening && this.unknownRules) {
      events.emitFirst(() => attacked(watchHits(home, weapon, force)));
    } else {
      if (events.listening) events.emit(attacked(foreseeHits(home, weapon, force)));
      home.takeThrow(weapon, force);
    }
  }

  private rest(turns: number): void {
    if (turns < 1 || turns > LONGEST_REST)
      throw illegal(`A rest is from 1 to ${formatNumber(LONGEST_REST)} turns.`);
    this.letResidentsAct('rested', turns);
  }

  private letResidentsAct(type: 'residentsActed' | 'rested', mostTurns: number): void {
    const { player, home } = this;
    let turns = 0;
    let damage = 0;
    let candy = 0;
    while (turns < mostTurns && !this.done) {
      const turnsAlike = home.steady ? mostTurns - turns : 1;
      const gathered = this.context.tollOf(home);
      // If the last hostile fell meanwhile, the game was won before the toll was taken.
      const toll = this.won ? { damage: 0, candy: 0 } : gathered;
      const taken = player.endure(toll.damage - toll.candy, turnsAlike);
      turns += taken;
      damage += taken * toll.damage;
      candy += taken * toll.candy;
    }
    this.turns += turns;
    this.damageTaken += damage;
    this.candy += candy;
    if (!this.events.listening) return;
    const total = { home: home.address, damage, candy, health: player.health };
    if (type === 'rested') this.events.emit({ type, turns, ...total });
    else if (!this.won) this.events.emit({ type, ...total });
  }
}

/** What a home's event is to those who listen to the game. */
function gameEventOf(event: HomeEvent, hostiles: number): HalloweenEvent {
  const { id, kind, health, attack } = event.monster;
  const who = { home: event.home.address, id, kind };
  switch (event.type) {
    case 'residentTurned':
      return { type: 'monsterTurned', ...who, hostiles };
    case 'residentCame':
      return { type: 'monsterSummoned', ...who, health, attack, hostiles };
    case 'residentHealed':
      return { type: 'monsterHealed', ...who, amount: event.amount, health };
  }
}

function illegal(reason: string): SimsError {
  return new SimsError('ILLEGAL_ACTION', reason);
}
