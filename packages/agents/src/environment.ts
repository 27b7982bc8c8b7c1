import type { Rng } from '@sims/core';
import { absence, cannotJoin, DEAD, HOME, ID, SLOT, type Agent } from './agent';
import { requireRadius } from './checks';
import { integers, withRoom } from './lists';
import { rowOf, type Row } from './snapshot';

/** The most cells, whose lists then take 4 GB. */
export const MOST_CELLS = 1_000_000_000;

/**
 * What a `Grid`, a `Space` and a `Network` share: agents in places, and questions about their neighbours.
 *
 * The neighbours of an agent are all the others within a radius, including any in its own place. The centre may be a
 * place instead. A callback may move, add and kill agents, and ask other questions. It is given those who were
 * neighbours at the start, unless they have left the map since.
 */
export abstract class Environment<Member extends Agent, Place> {
  /** By slot: a small number that stands for an agent while it is here. */
  protected readonly agents: (Member | undefined)[] = [undefined];
  /** A stack, up to `top`, of what the queries under way have found. So no query makes a list of its own. */
  protected found = integers(0);
  protected top = 0;
  private readonly freeSlots: number[] = [];
  /** Those freed during a query, which may still be on the stack. */
  private readonly heldSlots: number[] = [];
  private placed = 0;

  protected constructor(protected readonly rng: Rng) {}

  /** How many agents are here. */
  get size(): number {
    return this.agents.length - 1 - this.freeSlots.length - this.heldSlots.length;
  }

  has(agent: Agent): boolean {
    return agent[HOME] === this;
  }

  /** Puts a new agent on the map, and gives it back. */
  abstract place<Placed extends Member>(agent: Placed, place: Place): Placed;

  abstract move(agent: Member, place: Place): void;

  /** Takes an agent off the map. It lives on, and stays in its set. */
  remove(agent: Member): void {
    const slot = this.slotOf(agent);
    this.vacate(agent);
    agent[HOME] = undefined;
    this.agents[slot] = undefined;
    if (this.top === 0) this.freeSlots.push(slot);
    else this.heldSlots.push(slot);
  }

  /** Calls `visit` with each neighbour, and gives how many there were. */
  forEachNeighbor(center: Member | Place, radius: number, visit: (neighbor: Member) => void): number {
    const start = this.top;
    const end = this.beginQuery(center, radius);
    const { agents, found } = this;
    try {
      for (let index = start; index < end; index++) {
        const agent = agents[found[index]!];
        if (agent !== undefined) visit(agent);
      }
    } finally {
      this.endQuery(start);
    }
    return end - start;
  }

  /** How many neighbours there are, or how many of them pass the test. */
  countNeighbors(center: Member | Place, radius: number, test?: (neighbor: Member) => unknown): number {
    const start = this.top;
    const end = this.beginQuery(center, radius);
    const { agents, found } = this;
    try {
      if (!test) return end - start;
      let count = 0;
      for (let index = start; index < end; index++) {
        const agent = agents[found[index]!];
        if (agent !== undefined) count += +Boolean(test(agent));
      }
      return count;
    } finally {
      this.endQuery(start);
    }
  }

  /** A random one of the neighbours, or of those that pass the test. It is `undefined` if there is none. */
  pickNeighbor<Chosen extends Member>(
    center: Member | Place,
    radius: number,
    test: (neighbor: Member) => neighbor is Chosen,
  ): Chosen | undefined;
  pickNeighbor(
    center: Member | Place,
    radius: number,
    test?: (neighbor: Member) => boolean,
  ): Member | undefined;
  pickNeighbor(
    center: Member | Place,
    radius: number,
    test?: (neighbor: Member) => unknown,
  ): Member | undefined {
    const start = this.top;
    const end = this.beginQuery(center, radius);
    if (end === start) return undefined;
    const { agents, found } = this;
    try {
      let kept = start;
      for (let index = start; index < end; index++) {
        const agent = agents[found[index]!];
        // Writing each, and keeping some, is quicker than a branch that goes either way.
        found[kept] = found[index]!;
        if (agent !== undefined) kept += test ? +Boolean(test(agent)) : 1;
      }
      return kept === start ? undefined : agents[found[start + this.rng.below(kept - start)]!];
    } finally {
      this.endQuery(start);
    }
  }

  /** The neighbours, as a new list. The other queries make none, and so are quicker. */
  neighbors(center: Member | Place, radius: number): Member[] {
    const neighbors: Member[] = [];
    this.forEachNeighbor(center, radius, (neighbor) => neighbors.push(neighbor));
    return neighbors;
  }

  /** @internal */
  abstract xOfAgent(agent: Agent): number;

  /** @internal */
  abstract yOfAgent(agent: Agent): number;

  /** Writes the neighbours' slots into `found`, from `top` on, and gives the index after the last. */
  protected abstract gather(center: Member | Place, radius: number): number;

  /** Takes an agent out of its cell. */
  protected abstract vacate(agent: Member): void;

  /** Gives a new agent its id and its slot. */
  protected admit(agent: Member): number {
    if (!(agent[SLOT] > DEAD) || agent[HOME] !== undefined)
      throw cannotJoin(agent, 'has been placed already. Move it, or remove it first');
    const slot = this.freeSlots.pop() ?? this.agents.length;
    this.agents[slot] = agent;
    this.placed++;
    agent[ID] = this.placed;
    agent[HOME] = this;
    agent[SLOT] = slot;
    return slot;
  }

  protected slotOf(agent: Agent): number {
    if (agent[HOME] !== this) throw absence(agent, 'on this map');
    return agent[SLOT];
  }

  /** A row for each agent, by id. */
  protected rows(): Row<Member>[] {
    const rows = this.agents.filter((agent) => agent !== undefined).map(rowOf);
    return rows.sort((first, second) => first.id - second.id);
  }

  /** Puts the neighbours' slots on the stack, and gives its new top. `endQuery` must follow. */
  protected beginQuery(center: Member | Place, radius: number): number {
    requireRadius(radius);
    this.makeRoom(this.agents.length);
    this.top = this.gather(center, radius);
    return this.top;
  }

  /** For so many more on the stack. The queries under way keep the old list, which has all that they need. */
  protected makeRoom(count: number): void {
    if (this.top + count > this.found.length) this.found = withRoom(this.found, this.top + count);
  }

  protected endQuery(start: number): void {
    this.top = start;
    if (start === 0 && this.heldSlots.length > 0) this.freeHeldSlots();
  }

  private freeHeldSlots(): void {
    while (this.heldSlots.length > 0) this.freeSlots.push(this.heldSlots.pop()!);
  }
}
