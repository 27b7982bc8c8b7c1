import { NEXT, requireNext, type Action, type EventSink, type Rng, type Rules } from '@sims/core';
import { Human } from './entities/human';
import { Zombie } from './entities/zombie';
import type { ZombieEvent } from './events';
import type { ZombieMetrics } from './metrics';
import type { ZombieParams } from './params';
import { Arena } from './storage/arena';
import { cellAt } from './storage/cell';
import { ContactSearch } from './storage/contact-search';
import { Crowd } from './storage/crowd';
import { Supplies } from './storage/supplies';
import type { ZombieView } from './view';
import type { World } from './world';

/** One run of the outbreak: the set-up, and the order of a timestep. The rules are in `Human` and `Zombie`. */
export class Outbreak implements Rules<ZombieView, ZombieMetrics> {
  private readonly world: World;
  private readonly humans: Crowd;
  private readonly zombies: Crowd;
  private readonly supplies: Supplies;
  private readonly search: ContactSearch;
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
    this.supplies = new Supplies([params.food, params.water, params.medkits], drawCell, height, arena);
    this.humans = new Crowd(humans, height, arena);
    this.zombies = new Crowd(humans + zombies, height, arena);
    this.search = new ContactSearch(width, Math.max(humans + zombies, this.supplies.length), arena);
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

    this.move();
    this.makeContacts();
    this.settle();

    if (!events.listening) return;
    events.emit({
      type: 'timestepEnded',
      timestep,
      humans: this.humans.population,
      zombies: this.zombies.population,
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
      finalHumans: this.humans.population,
      finalZombies: this.zombies.population,
      ...causes,
      steps: timestep,
      agentSteps: this.agentSteps,
    };
  }

  private get population(): number {
    return this.humans.population + this.zombies.population;
  }

  private move(): void {
    const { humans, zombies, human, zombie } = this;
    for (let slot = 0; slot < humans.length; slot++) if (humans.has(slot)) human.at(slot).move();
    for (let slot = 0; slot < zombies.length; slot++) if (zombies.has(slot)) zombie.at(slot).move();
    humans.sortByRow();
    zombies.sortByRow();
  }

  /** Contacts only add to health or leave a mark, and none reads what another did: they are simultaneous. */
  private makeContacts(): void {
    const { search, humans, zombies, supplies, human, otherHuman, zombie, otherZombie } = this;
    search.within(humans, (first, second) => human.at(first).meet(otherHuman.at(second)));
    search.between(humans, zombies, (first, second) => human.at(first).face(zombie.at(second)));
    search.within(zombies, (first, second) => zombie.at(first).meet(otherZombie.at(second)));
    if (this.world.params.consumeItems) this.consumeItems();
    else search.between(humans, supplies, (slot, item) => human.at(slot).use(supplies.kindAt(item)));
  }

  /** Each item serves one of the humans beside it, each with equal chance. */
  private consumeItems(): void {
    const { search, humans, supplies, human } = this;
    const claims = new Map<number, { rivals: number; winner: number }>();
    search.between(humans, supplies, (slot, item) => {
      if (!supplies.has(item)) return;
      const claim = claims.get(item);
      // The nth to come takes the claim with chance 1/n, which leaves all n level.
      if (!claim) claims.set(item, { rivals: 1, winner: slot });
      else if (this.world.rng.below(++claim.rivals) === 0) claim.winner = slot;
    });
    for (const [item, { winner }] of claims) {
      human.at(winner).use(supplies.kindAt(item));
      supplies.consume(item);
    }
  }

  /** Zombies go first, so that those who turn now are not settled twice. */
  private settle(): void {
    const { humans, zombies, human, zombie } = this;
    for (let slot = 0; slot < zombies.length; slot++) zombie.at(slot).settle();
    for (let slot = 0; slot < humans.length; slot++) human.at(slot).settle();
  }
}
