import { NEXT, requireNext, type Action, type EventSink, type Rng, type Rules } from '@sims/core';
import { Human } from './entities/human';
import { Zombie } from './entities/zombie';
import type { ZombieEvent } from './events';
import type { ZombieMetrics } from './metrics';
import type { ZombieParams } from './params';
import { Arena } from './storage/arena';
import { cellAt } from './storage/cell';
import { ContactSearch, type Contact } from './storage/contact-search';
import { Crowd } from './storage/crowd';
import { RowIndex } from './storage/row-index';
import { Supplies } from './storage/supplies';
import type { ZombieView } from './view';
import type { World } from './world';

/** Sorting keeps neighbours on the map near in memory, so a million agents do not wait on cache misses. They stray slowly. */
const TIMESTEPS_BETWEEN_SORTS = 16;

/** One run of the outbreak: the set-up, and the order of a timestep. The rules are in `Human` and `Zombie`. */
export class Outbreak implements Rules<ZombieView, ZombieMetrics> {
  private readonly world: World;
  private readonly humans: Crowd;
  private readonly zombies: Crowd;
  private readonly supplies: Supplies;
  private readonly index: RowIndex;
  private readonly search: ContactSearch;
  private readonly spare: Float64Array;
  private readonly human: Human;
  private readonly otherHuman: Human;
  private readonly zombie: Zombie;
  private readonly otherZombie: Zombie;
  private agentSteps = 0;

  constructor(params: ZombieParams, rng: Rng, events: EventSink<ZombieEvent>) {
    const { humans, zombies, width, height, startHealth } = params;
    const causes = { turned: 0, diedOfExhaustion: 0, diedOfAge: 0, diedOfTheft: 0, slain: 0, diedOfBites: 0 };
    const drawCell = (): number => cellAt(rng.below(width), rng.below(height));
    const arena = new Arena();

    this.world = { params, rng, events, causes, timestep: 0 };
    this.supplies = new Supplies(params, drawCell, arena);
    this.humans = new Crowd(humans, arena);
    this.zombies = new Crowd(humans + zombies, arena);
    this.index = new RowIndex(height, humans + zombies, arena);
    this.search = new ContactSearch(width, Math.max(humans + zombies, this.supplies.index.length), arena);
    this.spare = arena.float64(humans + zombies);
    this.human = new Human(this.humans, this.zombies, this.world);
    this.otherHuman = new Human(this.humans, this.zombies, this.world);
    this.zombie = new Zombie(this.zombies, this.world);
    this.otherZombie = new Zombie(this.zombies, this.world);

    for (let id = 1; id <= humans; id++) {
      this.humans.add(id, drawCell(), startHealth, rng.int(params.minAge, params.maxAge));
    }
    for (let id = humans + 1; id <= humans + zombies; id++) this.zombies.add(id, drawCell(), startHealth);
  }

  get done(): boolean {
    return this.world.timestep >= this.world.params.timesteps || this.population === 0;
  }

  actions(): Action[] {
    return [NEXT];
  }

  apply(action: Action): void {
    requireNext(action);
    const { events } = this.world;
    const timestep = ++this.world.timestep;
    this.agentSteps += this.population;
    if (events.listening) events.emit({ type: 'timestepStarted', timestep });

    if (timestep % TIMESTEPS_BETWEEN_SORTS === 1) {
      this.humans.sortByRow(this.index, this.spare);
      this.zombies.sortByRow(this.index, this.spare);
    }
    this.move();
    this.makeContacts();
    this.settle();

    if (!events.listening) return;
    events.emit({
      type: 'timestepEnded',
      timestep,
      humans: this.humans.length,
      zombies: this.zombies.length,
    });
  }

  view(): ZombieView {
    const { timestep, params, causes } = this.world;
    const { count, id, x, y, health } = this.zombies.view();
    return {
      timestep,
      timesteps: params.timesteps,
      width: params.width,
      height: params.height,
      humans: this.humans.view(),
      zombies: { count, id, x, y, health },
      food: this.supplies.view('food'),
      water: this.supplies.view('water'),
      medkits: this.supplies.view('medkit'),
      causes: { ...causes },
    };
  }

  metrics(): ZombieMetrics {
    const { params, causes, timestep } = this.world;
    return {
      initialHumans: params.humans,
      initialZombies: params.zombies,
      finalHumans: this.humans.length,
      finalZombies: this.zombies.length,
      ...causes,
      steps: timestep,
      agentSteps: this.agentSteps,
    };
  }

  private get population(): number {
    return this.humans.length + this.zombies.length;
  }

  private move(): void {
    const { humans, zombies, human, zombie } = this;
    for (let slot = humans.length - 1; slot >= 0; slot--) human.at(slot).move();
    for (let slot = zombies.length - 1; slot >= 0; slot--) zombie.at(slot).move();
  }

  /** Contacts only add to health or leave a mark, and none reads what another did: they are simultaneous. */
  private makeContacts(): void {
    this.index.build(this.humans, this.zombies);
    this.search.within(this.index, (first, second) => this.meet(first, second));
    if (this.world.params.consumeItems) this.consumeItems();
    else this.findItems((slot, item) => this.useItem(slot, item));
  }

  /** The index numbers the zombies after the humans. */
  private meet(first: number, second: number): void {
    const { human, zombie } = this;
    const { length: humans } = this.humans;
    const low = Math.min(first, second);
    const high = Math.max(first, second);
    if (high < humans) human.at(first).meet(this.otherHuman.at(second));
    else if (low < humans) human.at(low).face(zombie.at(high - humans));
    else zombie.at(first - humans).meet(this.otherZombie.at(second - humans));
  }

  private useItem(slot: number, item: number): void {
    this.human.at(slot).use(this.supplies.kindAt(item));
  }

  private findItems(found: Contact): void {
    const { index, reach } = this.supplies;
    this.search.between(this.index, this.humans.length, index, reach, found);
  }

  /** Each item serves one of the humans beside it, each with equal chance. */
  private consumeItems(): void {
    const { supplies } = this;
    const claims = new Map<number, { rivals: number; winner: number }>();
    this.findItems((slot, item) => {
      if (!supplies.has(item)) return;
      const claim = claims.get(item);
      // The nth to come takes the claim with chance 1/n, which leaves all n level.
      if (!claim) claims.set(item, { rivals: 1, winner: slot });
      else if (this.world.rng.below(++claim.rivals) === 0) claim.winner = slot;
    });
    for (const [item, { winner }] of claims) {
      this.useItem(winner, item);
      supplies.consume(item);
    }
  }

  /** Zombies go first, so that those who turn now are not settled twice. */
  private settle(): void {
    const { humans, zombies, human, zombie } = this;
    for (let slot = zombies.length - 1; slot >= 0; slot--) zombie.at(slot).settle();
    for (let slot = humans.length - 1; slot >= 0; slot--) human.at(slot).settle();
  }
}
