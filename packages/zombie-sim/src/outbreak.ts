import { NEXT, requireNext, type Action, type EventSink, type Rng, type Rules } from '@sims/core';
import { Claims, Finds, Meetings } from './contacts';
import { Human } from './entities/human';
import { Zombie } from './entities/zombie';
import type { ZombieEvent } from './events';
import { kindsOf, refuseFields, type ZombieKinds } from './kinds';
import type { ZombieMetrics } from './metrics';
import { OwnCauses } from './own-causes';
import type { ZombieParams } from './params';
import { Arena } from './storage/arena';
import { ContactSearch, type Contact } from './storage/contact-search';
import { CrowdStore } from './storage/crowd';
import { startAreaOf } from './storage/start-area';
import { NeighborSearch } from './storage/neighbor-search';
import { RowIndex } from './storage/row-index';
import { Supplies } from './storage/supplies';
import { Timetable } from './timetable';
import type { ZombieView } from './view';
import { createWorld, type World } from './world';

/** Sorting keeps neighbours on the map near in memory, so a million agents do not wait on cache misses. They stray slowly. */
const TIMESTEPS_BETWEEN_SORTS = 16;

/** One run of the outbreak: the set-up, and the order of a timestep. The rules are in `Human` and `Zombie`. */
export class Outbreak<Columns = unknown> implements Rules<ZombieView<Columns>, ZombieMetrics> {
  private readonly world: World;
  private readonly humans: CrowdStore;
  private readonly zombies: CrowdStore;
  private readonly supplies: Supplies;
  private readonly index: RowIndex;
  private readonly search: ContactSearch;
  private readonly spare: Float64Array;
  private readonly human: Human;
  private readonly zombie: Zombie;
  private readonly meetings: Meetings;
  private readonly finds: Finds;
  /** A run pays for these only if it has a use for them. */
  private readonly timetable: Timetable | undefined;
  private readonly neighbors: NeighborSearch | undefined;
  private readonly isStock: boolean;
  /** A method of a mod's may give one a field at any time. */
  private readonly modCursors: readonly object[] | undefined;
  private agentSteps = 0;

  /** `kinds` are the stock classes unless given. */
  constructor(
    params: ZombieParams,
    rng: Rng,
    events: EventSink<ZombieEvent<string>>,
    private readonly kinds: ZombieKinds = kindsOf({ id: 'zombie' }),
  ) {
    const { humans, zombies, width, height } = params;
    const arena = new Arena();

    this.supplies = new Supplies(params, rng, arena);
    this.humans = new CrowdStore(humans, kinds.columns, arena);
    this.zombies = new CrowdStore(humans + zombies, kinds.columns, arena);
    this.index = new RowIndex(height, humans + zombies, arena);
    this.search = new ContactSearch(width, Math.max(humans + zombies, this.supplies.index.length), arena);
    this.spare = arena.float64(humans + zombies);
    this.isStock = kinds.Human === Human && kinds.Zombie === Zombie;
    this.neighbors = this.isStock
      ? undefined
      : new NeighborSearch({ humans: this.humans, zombies: this.zombies }, this.supplies);
    this.world = createWorld({ params, rng, events }, this.neighbors);
    if (kinds.causes) this.world.ownCauses = new OwnCauses(kinds.causes);

    const newHuman = (): Human => new kinds.Human(this.humans, this.zombies, this.world);
    const newZombie = (): Zombie => new kinds.Zombie(this.zombies, this.world);
    this.human = newHuman();
    this.zombie = newZombie();
    const otherHuman = newHuman();
    const otherZombie = newZombie();
    this.modCursors = this.isStock ? undefined : [this.human, otherHuman, this.zombie, otherZombie];
    this.meetings = new Meetings(this.humans, this.human, otherHuman, this.zombie, otherZombie);
    this.finds = new Finds(this.human, this.supplies);
    const isPlain = Object.keys(params.walls).length + Object.keys(params.interventions).length === 0;
    this.timetable = isPlain ? undefined : new Timetable(params, this.world);
    this.populate();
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
    this.world.timestep++;
    const { timestep } = this.world;
    this.agentSteps += this.population;
    if (events.listening) events.emit({ type: 'timestepStarted', timestep });
    this.timetable?.begin();

    if (timestep % TIMESTEPS_BETWEEN_SORTS === 1) {
      this.humans.sortByRow(this.index, this.spare, !this.isStock);
      this.zombies.sortByRow(this.index, this.spare);
    }
    this.neighbors?.snapshot();
    this.move();
    this.neighbors?.snapshot();
    this.makeContacts();
    this.settle();
    this.timetable?.end();
    if (this.modCursors) for (const cursor of this.modCursors) refuseFields(this.kinds.id, cursor);

    if (!events.listening) return;
    events.emit({
      type: 'timestepEnded',
      timestep,
      humans: this.humans.length,
      zombies: this.zombies.length,
    });
  }

  view(): ZombieView<Columns> {
    const { timestep, params, causes, ownCauses, walls } = this.world;
    const { age: _, ...zombies } = this.zombies.view();
    return {
      timestep,
      timesteps: params.timesteps,
      width: params.width,
      height: params.height,
      humans: this.humans.view(),
      zombies,
      food: this.supplies.view('food'),
      water: this.supplies.view('water'),
      medkits: this.supplies.view('medkit'),
      walls: walls?.standing ?? [],
      causes: { ...causes },
      ...(ownCauses && { ownCauses: ownCauses.view() }),
    } as ZombieView<Columns>;
  }

  metrics(): ZombieMetrics {
    const { params, causes, ownCauses, timestep } = this.world;
    const stock = {
      initialHumans: params.humans,
      initialZombies: params.zombies,
      finalHumans: this.humans.length,
      finalZombies: this.zombies.length,
      ...causes,
      steps: timestep,
      agentSteps: this.agentSteps,
    };
    return ownCauses ? { ...stock, ...ownCauses.metrics() } : stock;
  }

  private get population(): number {
    return this.humans.length + this.zombies.length;
  }

  private populate(): void {
    const { params, rng } = this.world;
    const { humans, zombies, startHealth, minAge, maxAge } = params;
    const humanArea = startAreaOf('humans', params);
    const zombieArea = startAreaOf('zombies', params);
    for (let id = 1; id <= humans; id++)
      this.humans.add(id, humanArea.draw(rng), startHealth, rng.int(minAge, maxAge));
    for (let id = humans + 1; id <= humans + zombies; id++)
      this.zombies.add(id, zombieArea.draw(rng), startHealth);
  }

  private move(): void {
    const { humans, zombies, human, zombie } = this;
    for (let slot = humans.length - 1; slot >= 0; slot--) human.at(slot).move();
    for (let slot = zombies.length - 1; slot >= 0; slot--) zombie.at(slot).move();
  }

  /** Contacts only add to health or leave a mark, and none reads what another did: they are simultaneous. */
  private makeContacts(): void {
    this.index.build(this.humans, this.zombies);
    this.search.within(this.index, this.meetings);
    if (!this.world.params.consumeItems) return this.findItems(this.finds);
    const claims = new Claims(this.supplies, this.world.rng);
    this.findItems(claims);
    claims.award(this.finds);
  }

  private findItems(found: Contact): void {
    const { index, nearby } = this.supplies;
    this.search.between(this.index, this.humans.length, index, nearby, found);
  }

  /** Zombies go first, so that those who turn now are not settled twice. */
  private settle(): void {
    const { humans, zombies, human, zombie } = this;
    for (let slot = zombies.length - 1; slot >= 0; slot--) zombie.at(slot).settle();
    for (let slot = humans.length - 1; slot >= 0; slot--) human.at(slot).settle();
  }
}
