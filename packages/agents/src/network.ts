import type { Rng } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import { CELL, type Agent } from './agent';
import { CellSpace, type Cell } from './cell-space';
import { requireRng, requireWhole } from './checks';
import { linkAtRandom, linkScaleFree, linkSmallWorld } from './graphs';
import { layOut, LAYOUT_SIZE, type Layout } from './layout';
import { bytes, integers } from './lists';
import type { Snapshot } from './snapshot';

/** The size of a `Network`, and its rules. */
export interface NetworkOptions {
  readonly nodes: number;
  /** Whether a node holds one agent at most. Default false. */
  readonly single?: boolean;
}

/** For a network whose links are drawn. */
export interface GraphOptions extends NetworkOptions {
  /** The mean number of links of a node. */
  readonly degree: number;
}

/**
 * Agents on nodes that are joined by links, which go both ways. The nodes are its cells, numbered from 0, and a
 * radius is a number of links. An agent's `x` and `y` are where its node is drawn, and follow the links.
 */
export class Network<Member extends Agent = Agent> extends CellSpace<Member> {
  /** By node: the nodes that it is linked to. */
  private readonly links: Cell[][];
  /** The nodes that a search has met, in order, and a 1 for each by its number. */
  private readonly met: Int32Array;
  private readonly isMet: Uint8Array;
  /** Worked out when it is asked for, and dropped when a link changes. */
  private layout: Layout | undefined = undefined;

  /** A network with no links yet. */
  constructor(rng: Rng, options: NetworkOptions) {
    requireRng('A Network', rng);
    const { nodes, single = false } = options;
    requireWhole("A network's nodes", nodes, 1);
    super(rng, nodes, single);
    this.links = Array.from({ length: nodes }, () => []);
    this.met = integers(nodes);
    this.isMet = bytes(nodes);
  }

  /** Erdős and Rényi's: every pair of nodes has the same chance of a link. */
  static random<Member extends Agent = Agent>(rng: Rng, options: GraphOptions): Network<Member> {
    const network = new Network<Member>(rng, options);
    linkAtRandom(network, rng, options.degree);
    return network;
  }

  /**
   * Watts and Strogatz's: a ring in which each node is linked to the nearest `degree`, an even number. Then each
   * link is led to a random node with the chance `rewiring`, which is 0.1 by default.
   */
  static smallWorld<Member extends Agent = Agent>(
    rng: Rng,
    options: GraphOptions & { readonly rewiring?: number },
  ): Network<Member> {
    const { degree, rewiring = 0.1 } = options;
    const network = new Network<Member>(rng, options);
    linkSmallWorld(network, rng, degree, rewiring);
    return network;
  }

  /**
   * Barabási and Albert's, which has hubs: each node in turn makes half of `degree` links, to earlier nodes, in
   * proportion to the links that they have. `degree` is even.
   */
  static scaleFree<Member extends Agent = Agent>(rng: Rng, options: GraphOptions): Network<Member> {
    const network = new Network<Member>(rng, options);
    linkScaleFree(network, rng, options.degree);
    return network;
  }

  /** How many links a node has. */
  degree(node: Cell): number {
    return this.linksOf(node).length;
  }

  isLinked(node: Cell, other: Cell): boolean {
    const isShorter = this.degree(node) <= this.degree(other);
    return isShorter ? this.linksOf(node).includes(other) : this.linksOf(other).includes(node);
  }

  /** Joins two nodes, unless they are joined already. */
  link(node: Cell, other: Cell): void {
    if (this.isLinked(node, other)) return;
    if (node === other) throw invalidArgument(`Node ${node} cannot be linked to itself.`);
    this.linksOf(node).push(other);
    this.linksOf(other).push(node);
    this.layout = undefined;
  }

  /** Parts two nodes, if they are joined. */
  unlink(node: Cell, other: Cell): void {
    if (!this.isLinked(node, other)) return;
    this.linksOf(node).splice(this.linksOf(node).indexOf(other), 1);
    this.linksOf(other).splice(this.linksOf(other).indexOf(node), 1);
    this.layout = undefined;
  }

  randomNeighborCell(node: Cell): Cell {
    return this.degree(node) === 0 ? node : this.rng.pick(this.linksOf(node));
  }

  /** The links and the agents as plain data, for a view. Linked nodes are drawn near each other. */
  snapshot(): Snapshot<Member> {
    const { x, y } = this.laidOut();
    const from = this.links.flatMap((others, node) => others.filter((other) => other > node).fill(node));
    const to = this.links.flatMap((others, node) => others.filter((other) => other > node));
    const placesOf = (nodes: Cell[]): Layout => ({
      x: Float64Array.from(nodes, (node) => x[node]!),
      y: Float64Array.from(nodes, (node) => y[node]!),
    });
    const links = { from: placesOf(from), to: placesOf(to) };
    return { width: LAYOUT_SIZE, height: LAYOUT_SIZE, continuous: true, links, agents: this.rows() };
  }

  /** @internal */
  xOfAgent(agent: Agent): number {
    return this.laidOut().x[agent[CELL]]!;
  }

  /** @internal */
  yOfAgent(agent: Agent): number {
    return this.laidOut().y[agent[CELL]]!;
  }

  protected gatherAround(node: Cell, radius: number, except: number | undefined): number {
    const count = this.search(node, radius);
    if (except === undefined) this.makeRoom(count);
    const { met, isMet, found } = this;
    let end = this.top;
    for (let index = 0; index < count; index++) {
      const other = met[index]!;
      isMet[other] = 0;
      if (except !== undefined) end = this.gatherIn(other, except, end);
      else if (other !== node) found[end++] = other;
    }
    return end;
  }

  /** Marks the nodes within the radius, breadth first, and gives how many they are. */
  private search(start: Cell, radius: number): number {
    const { links, met, isMet } = this;
    met[0] = start;
    isMet[start] = 1;
    let count = 1;
    let index = 0;
    for (let distance = 1; distance <= radius && index < count; distance++) {
      for (const nearer = count; index < nearer; index++) {
        for (const other of links[met[index]!]!) {
          if (isMet[other] === 0) met[count++] = other;
          isMet[other] = 1;
        }
      }
    }
    return count;
  }

  private linksOf(node: Cell): Cell[] {
    this.requireCell(node);
    return this.links[node]!;
  }

  private laidOut(): Layout {
    this.layout ??= layOut(this.links);
    return this.layout;
  }
}
