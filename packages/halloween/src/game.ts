import { SimsError, type Action, type EventSink, type Observer, type Rng, type Rules } from '@sims/core';
import { formatNumber, quote } from '@sims/core/internal';
import { DIRECTIONS, isDirection, type Direction } from './address';
import { Dealer } from './dealer';
import type { HomeEvent } from './entities/home';
import type { Neighborhood } from './entities/neighborhood';
import { SLOTS, type Player } from './entities/player';
import type { HalloweenEvent, Hit } from './events';
import { foreseeHits, InOrder, watchHits } from './hits';
import { kindsOf, type HalloweenKinds } from './kinds';
import type { HalloweenMetrics } from './metrics';
import type { HalloweenParams } from './params';
import { setUp } from './set-up';
import { Turns } from './turns';
import type { Factors, HalloweenView } from './view';

export const LONGEST_REST = 1_000_000;

/** The turns of one game, and the end of the chain of observers: Monster, Home, Neighborhood, Game. */
export class Game implements Rules<HalloweenView, HalloweenMetrics>, Observer<HomeEvent> {
  readonly neighborhood: Neighborhood;
  readonly player: Player;
  private readonly events: InOrder<HalloweenEvent>;
  private readonly turnGiver: Turns;
  private readonly factors: Factors;
  /** How a mod departs from the stock rules, if it does. */
  private readonly override: string | undefined;
  private readonly initialHostiles: number;
  private hostiles = 0;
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
    const dealer = new Dealer(params, kinds, rng);
    const { neighborhood, player, override } = setUp(params, kinds, dealer);
    this.neighborhood = neighborhood;
    this.player = player;
    this.override = override;
    this.factors = dealer.factors;
    this.events = new InOrder(events);
    this.turnGiver = new Turns({ neighborhood, player, params, rng }, dealer, this.events);
    // The hostiles are counted only here. From now on the count changes when a home says so, and in no other way.
    for (const home of neighborhood.homes) {
      this.hostiles += home.hostiles;
      home.turnGiver = this.turnGiver;
    }
    neighborhood.events.attach(this);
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
      ...(this.override !== undefined && { unknownRules: this.override }),
    };
  }

  metrics(): HalloweenMetrics {
    const { won, turns, initialHostiles, hostiles, damageTaken, candy } = this;
    return { won, turns, health: this.player.health, initialHostiles, hostiles, damageTaken, candy };
  }

  /** A resident has turned, come or healed. */
  notify(event: HomeEvent): void {
    const { id, kind, hostile, health, attack } = event.monster;
    if (hostile && event.type === 'residentTurned') this.hostiles--;
    if (hostile && event.type === 'residentCame') this.hostiles++;
    const { events, hostiles } = this;
    if (!events.listening) return;
    const who = { home: event.home.address, id, kind };
    if (event.type === 'residentHealed')
      events.emit({ type: 'monsterHealed', ...who, amount: event.amount, health });
    else if (event.type === 'residentCame')
      events.emit({ type: 'monsterSummoned', ...who, health, attack, hostiles });
    else events.emit({ type: 'monsterTurned', ...who, hostiles });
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
    const { player, events } = this;
    const weapon = player.weaponIn(slot);
    if (slot < 1 || slot > SLOTS) throw illegal(`There is no slot ${slot}: they go from 1 to ${SLOTS}.`);
    if (!weapon) throw illegal(`Slot ${slot} is empty.`);

    const { home } = player;
    const force = player.attack * weapon.modifier;
    player.spend(weapon);
    const attacked = (hits: readonly Hit[]): HalloweenEvent => {
      const { kind, usesLeft } = weapon;
      return { type: 'attacked', home: home.address, slot, weapon: kind, usesLeft, hits };
    };
    if (events.listening && this.override) events.emitFirst(() => attacked(watchHits(home, weapon, force)));
    else {
      if (events.listening) events.emit(attacked(foreseeHits(home, weapon, force)));
      home.takeThrow(weapon, force);
    }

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
    const { player } = this;
    const { home } = player;
    let [turns, damage, candy] = [0, 0, 0];
    while (turns < mostTurns && !this.done) {
      const alike = home.steady ? mostTurns - turns : 1;
      const toll = this.turnGiver.tollOf(home);
      // If the last hostile fell meanwhile, the game was won before the toll was taken.
      if (this.won) toll.damage = toll.candy = 0;
      const taken = player.endure(toll.damage - toll.candy, alike);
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

function illegal(reason: string): SimsError {
  return new SimsError('ILLEGAL_ACTION', reason);
}
