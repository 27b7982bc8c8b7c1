import type { Rng } from '@sims/core';
import { absence, Agent, cannotJoin, DEAD, INDEX, notAnAgent, SET, SLOT } from './agent';
import { requireRng, requireWhole } from './checks';
import { integers, withRoom } from './lists';

/** In a shuffled pass, this many agents are fetched from memory at once. */
const BATCH = 128;
/** So many agents stay in the processor's cache, and to fetch them would only cost time. */
const MOST_CACHED = 5000;

/**
 * Agents that take turns, kept in the order in which they were added. Agents may be born and die during a pass:
 * the newborn wait for the next one, and the dead get no turn.
 */
export class AgentSet<Member extends Agent = Agent> implements Iterable<Member> {
  /** An agent that leaves is a gap for a time, so that no other moves during a pass. */
  private readonly agents: (Member | undefined)[] = [];
  /** How much of `agents` is in use, with the gaps. It is quicker than to shorten the list and grow it again. */
  private length = 0;
  private members = 0;
  /** How many passes are under way. */
  private passes = 0;
  /** The turns of a shuffled pass, kept to be used again. */
  private order = integers(0);

  constructor(private readonly rng: Rng) {
    requireRng('An AgentSet', rng);
  }

  get size(): number {
    return this.members;
  }

  has(agent: Agent): boolean {
    return agent[SET] === this;
  }

  /** Gives the agent back. It must be in no other set. */
  add<Added extends Member>(agent: Added): Added {
    if (!(agent[SLOT] > DEAD) || agent[SET] !== undefined)
      throw cannotJoin(agent, 'is in a set already. Remove it from that first');
    agent[SET] = this;
    this.append(agent);
    this.members++;
    return agent;
  }

  /** Adds `count` agents. `make` is told how many it has made before. */
  create(count: number, make: (index: number) => Member): void {
    requireWhole('The number of agents', count, 0);
    for (let index = 0; index < count; index++) {
      const agent = make(index);
      // In JavaScript, it is easy to forget to return it.
      if (!(agent instanceof Agent)) throw notAnAgent();
      this.add(agent);
    }
  }

  /** The agent lives on, and can join another set. */
  remove(agent: Member): void {
    if (agent[SET] !== this) throw absence(agent, 'in this set');
    agent[SET] = undefined;
    this.agents[agent[INDEX]] = undefined;
    this.members--;
    if (this.passes === 0) this.closeGaps();
  }

  /** Gives each agent a turn, the oldest first. */
  forEach(visit: (agent: Member) => void): void {
    const { agents, length } = this;
    this.passes++;
    try {
      for (let index = 0; index < length; index++) {
        const agent = agents[index];
        if (agent !== undefined) visit(agent);
      }
    } finally {
      this.endPass();
    }
  }

  /** Gives each agent a turn, in a new random order. */
  forEachShuffled(visit: (agent: Member) => void): void {
    const { agents, members } = this;
    const isLarge = members > MOST_CACHED;
    this.order = withRoom(this.order, members + 1);
    const order = this.shuffleInto(this.passes === 0 ? this.order : integers(members + 1));
    this.passes++;
    try {
      for (let turn = 0; turn < members; turn++) {
        if (isLarge && turn % BATCH === 0) this.fetch(order, turn, Math.min(turn + BATCH, members));
        const agent = agents[order[turn]!];
        if (agent !== undefined) visit(agent);
      }
    } finally {
      this.endPass();
    }
  }

  /** How many pass the test. */
  count(test: (agent: Member) => boolean): number {
    return this.sum((agent) => (test(agent) ? 1 : 0));
  }

  sum(valueOf: (agent: Member) => number): number {
    let sum = 0;
    this.forEach((agent) => {
      sum += valueOf(agent);
    });
    return sum;
  }

  /** A new list of those that pass the test, or of all. */
  select<Chosen extends Member>(test: (agent: Member) => agent is Chosen): Chosen[];
  select(test?: (agent: Member) => boolean): Member[];
  select(test?: (agent: Member) => boolean): Member[] {
    const chosen: Member[] = [];
    this.forEach((agent) => {
      if (!test || test(agent)) chosen.push(agent);
    });
    return chosen;
  }

  /** A random agent, or `undefined` if there is none. With a test, it looks at every agent. */
  pick<Chosen extends Member>(test: (agent: Member) => agent is Chosen): Chosen | undefined;
  pick(test?: (agent: Member) => boolean): Member | undefined;
  pick(test?: (agent: Member) => boolean): Member | undefined {
    if (test) {
      const chosen = this.select(test);
      return chosen.length === 0 ? undefined : this.rng.pick(chosen);
    }
    let agent: Member | undefined;
    while (agent === undefined && this.members > 0) agent = this.agents[this.rng.below(this.length)];
    return agent;
  }

  *[Symbol.iterator](): Iterator<Member> {
    for (const agent of this.select()) if (this.has(agent)) yield agent;
  }

  /** Writes the members' indices at the start of `order`, and shuffles them as Fisher and Yates do. */
  private shuffleInto(order: Int32Array): Int32Array {
    const { agents, length, rng } = this;
    let count = 0;
    for (let index = 0; index < length; index++) {
      order[count] = index;
      count += +(agents[index] !== undefined);
    }
    for (let last = count - 1; last > 0; last--) {
      const other = rng.below(last + 1);
      const held = order[last]!;
      order[last] = order[other]!;
      order[other] = held;
    }
    return order;
  }

  /** It changes nothing. Reading agents together is quicker than to wait for the memory at each one's turn. */
  private fetch(order: Int32Array, start: number, end: number): void {
    for (let turn = start; turn < end; turn++) {
      const agent = this.agents[order[turn]!];
      if (agent !== undefined) order[turn] = agent[INDEX];
    }
  }

  private endPass(): void {
    this.passes--;
    if (this.passes === 0) this.closeGaps();
  }

  /** It waits until most are gaps. So a pass that only looks changes nothing, not even what `pick` will give. */
  private closeGaps(): void {
    const { agents, length } = this;
    if (length <= 2 * this.members) return;
    this.length = 0;
    for (let index = 0; index < length; index++) {
      const agent = agents[index];
      if (agent === undefined) continue;
      agents[index] = undefined;
      this.append(agent);
    }
  }

  private append(agent: Member): void {
    agent[INDEX] = this.length;
    this.agents[this.length] = agent;
    this.length++;
  }
}
