import { NEXT, requireNext, type Action, type EventSink, Rng, type Rules } from '@sims/core';
import { Claims } from './contacts';
import { Cursors } from './cursors';
import { Human } from './entities/human';
import { Zombie } from './entities/zombie';
import type { ZombieEvent } from './events';
import { kernelFor } from './kernel/kernel-for';
import { kindsOf, refuseFields, type ZombieKinds } from './kinds';
import type { ZombieMetrics } from './metrics';
import { OwnCauses } from './own-causes';
import type { ZombieParams } from './params';
import { Arena } from './storage/arena';
import type { Contact } from './storage/contact-search';
import { CrowdStore, sortsAt } from './storage/crowd';
import { startAreasOf, type StartAreas } from './storage/start-area';
import { NeighborSearch } from './storage/neighbor-search';
import { Scratch } from './storage/scratch';
import { Supplies } from './storage/supplies';
import { Timetable } from './timetable';
import type { ZombieView } from './view';
import { createWorld, type World } from './world';

/**
 * One run of the outbreak: the set-up, and the order of a timestep. The rules are in `Human` and `Zombie`. The folder
 * kernel/ restates them for runs that nobody listens to, so a change to a stock rule must be made there too.
 *
 * A seed fixes the draws in this order: the cells of food, water and medic kits; each human's cell and age; each
 * zombie's cell. Where walls cut an area into pieces, a cell's piece is drawn first. Then, in every timestep: the
 * humans' moves and the zombies', from the last slot to the first; the contacts of agents, by row; and those of
 * humans with items. The last agent of a crowd takes the slot of one who leaves it.
 */
export class Outbreak<Columns = unknown> implements Rules<ZombieView<Columns>, ZombieMetrics> {
  private readonly world: World;
  private readonly arena: Arena;
  private readonly humans: CrowdStore;
  private readonly zombies: CrowdStore;
  private readonly supplies: Supplies;
  /** A run pays for these only if it has a use for them. */
  private readonly timetable: Timetable | undefined;
  private readonly neighbors: NeighborSearch | undefined;
  private cursors: Cursors | undefined = undefined;
  private scratch: Scratch | undefined = undefined;
  /** Whether the kernel knows its rules and its dice, and can count on its parameters staying as they are. */
  private readonly suitsKernel: boolean;
  private agentSteps = 0;

  /** `kinds` are the stock classes unless given. */
  constructor(
    params: ZombieParams,
    rng: Rng,
    events: EventSink<ZombieEvent<string>>,
    private readonly kinds: ZombieKinds = kindsOf({ id: 'zombie' }),
  ) {
    const { humans, zombies } = params;
    const crowdBytes = CrowdStore.bytesFor(humans) + CrowdStore.bytesFor(humans + zombies);
    const arena = new Arena(Supplies.bytesFor(params) + crowdBytes);
    const areas = startAreasOf(params);

    this.arena = arena;
    this.supplies = new Supplies(params, areas, rng, arena);
    this.humans = new CrowdStore(humans, kinds.columns, arena);
    this.zombies = new CrowdStore(humans + zombies, kinds.columns, arena);
    const isStock = kinds.Human === Human && kinds.Zombie === Zombie;
    const hasStockRules = isStock && new.target === Outbreak && Object.keys(kinds.columns).length === 0;
    this.suitsKernel = hasStockRules && rng.constructor === Rng && Object.isFrozen(params);
    this.neighbors = isStock
      ? undefined
      : new NeighborSearch({ humans: this.humans, zombies: this.zombies }, this.supplies);
    this.world = createWorld({ params, rng, events }, this.neighbors);
    if (kinds.causes) this.world.ownCauses = new OwnCauses(kinds.causes);

    // A mod's constructors are a part of its set-up.
    if (!isStock) this.cursors = this.newCursors();
    const isPlain = Object.keys(params.walls).length + Object.keys(params.interventions).length === 0;
    this.timetable = isPlain ? undefined : new Timetable(params, this.world);
    this.populate(areas);
  }

  get done(): boolean {
    return this.world.timestep >= this.world.params.timesteps || this.population === 0;
  }

  actions(): Action[] {
    return [NEXT];
  }

  apply(action: Action): void {
    requireNext(action);
    if (this.fastForward(1) === 0) this.playTimestep();
  }

  /** Lets the kernel play, which gives what the stock classes would, sooner, but tells no events. 0 if it cannot. */
  fastForward(most: number): number {
    const { world, arena, humans, zombies, supplies, timetable } = this;
    if (!this.suitsKernel || world.events.listening) return 0;
    const state = { world, arena, humans, zombies, supplies };
    const kernel = kernelFor(arena);
    if (!kernel?.prepare(state)) return 0;

    const before = world.timestep;
    const last = Math.min(before + most, world.params.timesteps);
    while (world.timestep < last && this.population > 0) {
      world.timestep++;
      timetable?.begin();
      kernel.prepare(state);
      this.agentSteps += kernel.play(state, Math.min(last, timetable?.steadyUntil ?? last));
      timetable?.end();
    }
    return world.timestep - before;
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

  private populate(areas: StartAreas): void {
    const { params, rng } = this.world;
    const { humans, zombies, startHealth, minAge, maxAge } = params;
    for (let id = 1; id <= humans; id++)
      this.humans.add(id, areas.humans.draw(rng), startHealth, rng.int(minAge, maxAge));
    for (let id = humans + 1; id <= humans + zombies; id++)
      this.zombies.add(id, areas.zombies.draw(rng), startHealth);
  }

  private newCursors(): Cursors {
    return new Cursors(this.kinds, this.humans, this.zombies, this.supplies, this.world);
  }

  private playTimestep(): void {
    const { events, params } = this.world;
    this.world.timestep++;
    const { timestep } = this.world;
    this.agentSteps += this.population;
    if (events.listening) events.emit({ type: 'timestepStarted', timestep });
    this.timetable?.begin();

    this.scratch ??= new Scratch(params);
    this.cursors ??= this.newCursors();
    const { scratch, cursors } = this;
    const isMod = this.neighbors !== undefined;
    if (sortsAt(timestep)) {
      this.humans.sortByRow(scratch.index, scratch.spare, isMod);
      this.zombies.sortByRow(scratch.index, scratch.spare);
    }
    this.neighbors?.snapshot();
    this.move(cursors);
    this.neighbors?.snapshot();
    this.makeContacts(cursors, scratch);
    this.settle(cursors);
    this.timetable?.end();
    if (isMod) this.checkFields(cursors);

    if (!events.listening) return;
    events.emit({
      type: 'timestepEnded',
      timestep,
      humans: this.humans.length,
      zombies: this.zombies.length,
    });
  }

  private move({ human, zombie }: Cursors): void {
    const { humans, zombies } = this;
    for (let slot = humans.length - 1; slot >= 0; slot--) human.at(slot).move();
    for (let slot = zombies.length - 1; slot >= 0; slot--) zombie.at(slot).move();
  }

  /** Contacts only add to health or leave a mark, and none reads what another did: they are simultaneous. */
  private makeContacts({ meetings, finds }: Cursors, scratch: Scratch): void {
    scratch.index.build(this.humans, this.zombies);
    scratch.search.within(scratch.index, meetings);
    if (!this.world.params.consumeItems) return this.findItems(scratch, finds);
    const claims = new Claims(this.supplies, this.world.rng);
    this.findItems(scratch, claims);
    claims.award(finds);
  }

  private findItems(scratch: Scratch, found: Contact): void {
    const { index, nearby } = this.supplies;
    scratch.search.between(scratch.index, this.humans.length, index, nearby, found);
  }

  /** Zombies go first, so that those who turn now are not settled twice. */
  private settle({ human, zombie }: Cursors): void {
    const { humans, zombies } = this;
    for (let slot = zombies.length - 1; slot >= 0; slot--) zombie.at(slot).settle();
    for (let slot = humans.length - 1; slot >= 0; slot--) human.at(slot).settle();
  }

  /** A method of a mod's may give a cursor a field at any time. */
  private checkFields({ human, otherHuman, zombie, otherZombie }: Cursors): void {
    for (const cursor of [human, otherHuman, zombie, otherZombie]) refuseFields(this.kinds.id, cursor);
  }
}
