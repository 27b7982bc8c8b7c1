import type { Rng } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import { Agent, SLOT } from './agent';
import { Bins } from './bins';
import { badValue, requireRng } from './checks';
import { Environment, MOST_CELLS } from './environment';
import { reals, withRoom } from './lists';
import { NOBODY } from './occupants';
import type { Snapshot } from './snapshot';
import { Vector, type Point } from './vector';
import { wrap } from './wrap';

/** The size of a `Space`, and its rules. */
export interface SpaceOptions {
  readonly width: number;
  readonly height: number;
  /** Whether each edge joins the opposite one. Default false. */
  readonly torus?: boolean;
  /**
   * The side of the squares by which neighbours are found. By default it follows the number of agents. Where they
   * crowd into a small part of a vast space, it is quicker to give the usual radius.
   */
  readonly binSize?: number;
}

/** The bins are cut again when they hold this many agents each, to hold half as many. */
const MOST_TO_A_BIN = 4;
/** As a share of the space's size: a query looks this much further, so that rounding cannot hide a bin. */
const MARGIN = 1e-12;

// These are constants, since V8 checks at each call that a declared function has not been replaced.
const xIndex = (pair: number): number => pair << 1;
const yIndex = (pair: number): number => (pair << 1) | 1;

/** As `wrap`, for a row or a column that is less than a lap off the map. It is quicker, as it has no fractions. */
const wrapBin = (index: number, count: number): number => {
  const laps = +(index >= count) - +(index < 0);
  return index - laps * count;
};

/** An offset of less than a lap, or the way round in the other direction if that is shorter. */
const shortest = (offset: number, lap: number): number => {
  if (Math.abs(offset) <= lap / 2) return offset;
  return offset > 0 ? offset - lap : offset + lap;
};

/** Agents at any points of a rectangle. The point 0, 0 is at the bottom left. */
export class Space<Member extends Agent = Agent> extends Environment<Member, Point> {
  readonly width: number;
  readonly height: number;
  readonly torus: boolean;
  /** For each slot, its x and then its y. One list is quicker to search than two. */
  private points = reals(0);
  /** How far it is once round, across and up. Without a torus there is no way round, and they are infinite. */
  private readonly lapX: number;
  private readonly lapY: number;
  /** In the same manner, the way to each agent in `found`. */
  private ways = reals(0);
  /** Lent to each query that is inside no other. */
  private readonly spareWay = new Vector();
  private bins: Bins;
  /** Only a new agent has the bins cut again. If a query did, watching a run would change its neighbours' order. */
  private sizeToCutAt: number;

  constructor(rng: Rng, options: SpaceOptions) {
    requireRng('A Space', rng);
    super(rng);
    const { width, height, torus = false, binSize } = options;
    for (const [name, value] of Object.entries({ width, height, binSize: binSize ?? width }))
      if (!(Number.isFinite(value) && value > 0)) throw badValue(`A space's ${name}`, 'above 0', value);
    this.width = width;
    this.height = height;
    this.torus = torus;
    this.lapX = torus ? width : Infinity;
    this.lapY = torus ? height : Infinity;
    this.bins = this.binsOf(binSize ?? Infinity, Infinity);
    this.sizeToCutAt = binSize === undefined ? MOST_TO_A_BIN : Infinity;
  }

  /** Whether an agent can be put there. On a torus it can be put anywhere. */
  contains({ x, y }: Point): boolean {
    return this.holds(x, y);
  }

  randomPoint(): Vector {
    return new Vector(this.rng.between(0, this.width), this.rng.between(0, this.height));
  }

  place<Placed extends Member>(agent: Placed, { x, y }: Point): Placed {
    this.requirePoint(x, y);
    const slot = this.admit(agent);
    this.points = withRoom(this.points, yIndex(slot) + 1);
    this.points[xIndex(slot)] = this.within(x, this.width);
    this.points[yIndex(slot)] = this.within(y, this.height);
    this.enter(slot);
    if (this.size >= this.sizeToCutAt) this.cutBins();
    return agent;
  }

  move(agent: Member, { x, y }: Point): void {
    this.requirePoint(x, y);
    this.moveSlot(this.slotOf(agent), x, y);
  }

  /** Moves an agent along `way`, multiplied by `times`. Unless this is a torus, the edges hold it in. */
  moveBy(agent: Member, way: Point, times = 1): void {
    const slot = this.slotOf(agent);
    const x = this.points[xIndex(slot)]! + way.x * times;
    const y = this.points[yIndex(slot)]! + way.y * times;
    if (!Number.isFinite(x + y)) throw this.offTheMap(x, y);
    this.moveSlot(slot, x, y);
  }

  /**
   * Calls `visit` with each neighbour and the shortest way to it, and gives how many there were. `way` is one vector
   * that is filled again for each, and is NaN afterwards. To keep one, call the space's own `way`.
   */
  override forEachNeighbor(
    center: Member | Point,
    radius: number,
    visit: (neighbor: Member, way: Vector) => void,
  ): number {
    const start = this.top;
    const end = this.beginQuery(center, radius);
    const { agents, found, ways } = this;
    const way = start === 0 ? this.spareWay : new Vector();
    try {
      for (let index = start; index < end; index++) {
        const agent = agents[found[index]!];
        if (agent === undefined) continue;
        way.x = ways[xIndex(index)]!;
        way.y = ways[yIndex(index)]!;
        visit(agent, way);
      }
    } finally {
      way.x = NaN;
      way.y = NaN;
      this.endQuery(start);
    }
    return end - start;
  }

  /** The nearest of the neighbours, or of those that pass the test. It is `undefined` if there is none. */
  nearestNeighbor(
    center: Member | Point,
    radius: number,
    test?: (neighbor: Member) => boolean,
  ): Member | undefined {
    const start = this.top;
    const end = this.beginQuery(center, radius);
    const { agents, found, ways } = this;
    try {
      let nearest: Member | undefined;
      let least = Infinity;
      for (let index = start; index < end; index++) {
        const agent = agents[found[index]!];
        const dx = ways[xIndex(index)]!;
        const dy = ways[yIndex(index)]!;
        const length = Math.sqrt(dx * dx + dy * dy);
        if (agent === undefined || length >= least || (test && !test(agent))) continue;
        nearest = agent;
        least = length;
      }
      return nearest;
    } finally {
      this.endQuery(start);
    }
  }

  /** The shortest way from one agent or point to another. On a torus it may cross an edge. */
  way(from: Point, to: Point): Vector {
    const { lapX, lapY } = this;
    return new Vector(shortest((to.x - from.x) % lapX, lapX), shortest((to.y - from.y) % lapY, lapY));
  }

  /** The length of that way. */
  distance(from: Point, to: Point): number {
    return this.way(from, to).length;
  }

  /** The map and its agents as plain data, for a view. */
  snapshot(): Snapshot<Member> {
    return { width: this.width, height: this.height, continuous: true, agents: this.rows() };
  }

  /** @internal */
  xOfAgent(agent: Agent): number {
    return this.points[xIndex(agent[SLOT])]!;
  }

  /** @internal */
  yOfAgent(agent: Agent): number {
    return this.points[yIndex(agent[SLOT])]!;
  }

  protected gather(center: Member | Point, radius: number): number {
    if (this.ways.length < 2 * this.found.length) this.ways = withRoom(this.ways, 2 * this.found.length);
    const { width, height, torus, bins, found, ways, points, lapX, lapY } = this;
    const { columns, rows, first, next } = bins;
    const except = center instanceof Agent ? this.slotOf(center) : NOBODY;
    this.requirePoint(center.x, center.y);
    const x = wrap(center.x, lapX);
    const y = wrap(center.y, lapY);

    const across = Math.min(radius, width, lapX / 2) + MARGIN * width;
    const up = Math.min(radius, height, lapY / 2) + MARGIN * height;
    const left = torus ? bins.columnOf(x - across) : Math.max(bins.columnOf(x - across), 0);
    const bottom = torus ? bins.rowOf(y - up) : Math.max(bins.rowOf(y - up), 0);
    // On a torus it goes once round at most, so that no bin is met twice.
    const right = Math.min(bins.columnOf(x + across), (torus ? left : 0) + columns - 1);
    const top = Math.min(bins.rowOf(y + up), (torus ? bottom : 0) + rows - 1);

    const mostSquare = radius * radius;
    let end = this.top;
    for (let row = bottom; row <= top; row++) {
      const rowStart = wrapBin(row, rows) * columns;
      for (let column = left; column <= right; column++) {
        let following = first[rowStart + wrapBin(column, columns)]!;
        while (following !== NOBODY) {
          const slot = following;
          // Read first, so that the processor learns early where the bin ends.
          following = next[slot]!;
          const dx = shortest(points[xIndex(slot)]! - x, lapX);
          const dy = shortest(points[yIndex(slot)]! - y, lapY);
          // Writing each, and keeping some, is quicker than a branch that goes either way.
          found[end] = slot;
          ways[xIndex(end)] = dx;
          ways[yIndex(end)] = dy;
          end += +(dx * dx + dy * dy <= mostSquare) & +(slot !== except);
        }
      }
    }
    return end;
  }

  protected vacate(agent: Member): void {
    this.bins.leave(agent[SLOT], this.binOf(agent[SLOT]));
  }

  private enter(slot: number): void {
    this.bins.reserve(slot);
    this.bins.enter(slot, this.binOf(slot));
  }

  private moveSlot(slot: number, x: number, y: number): void {
    const from = this.binOf(slot);
    this.points[xIndex(slot)] = this.within(x, this.width);
    this.points[yIndex(slot)] = this.within(y, this.height);
    const to = this.binOf(slot);
    if (to === from) return;
    this.bins.leave(slot, from);
    this.bins.enter(slot, to);
  }

  private binOf(slot: number): number {
    return this.bins.binOf(this.points[xIndex(slot)]!, this.points[yIndex(slot)]!);
  }

  private cutBins(): void {
    this.sizeToCutAt = 2 * this.size;
    const count = Math.ceil(this.sizeToCutAt / MOST_TO_A_BIN);
    this.bins = this.binsOf(Math.sqrt(this.width / count) * Math.sqrt(this.height), count);
    for (const agent of this.agents) if (agent) this.enter(agent[SLOT]);
  }

  /** `mostInLine` is for a space that is thinner than `side`. */
  private binsOf(side: number, mostInLine: number): Bins {
    const { width, height } = this;
    const fit = (length: number): number => Math.max(1, Math.min(Math.round(length / side), mostInLine));
    if (fit(width) * fit(height) > MOST_CELLS)
      throw invalidArgument(`A binSize of ${side} makes over a billion bins.`);
    return new Bins(width, height, fit(width), fit(height));
  }

  private within(at: number, size: number): number {
    return this.torus ? wrap(at, size) : Math.min(Math.max(at, 0), size);
  }

  private holds(x: number, y: number): boolean {
    if (!Number.isFinite(x) || !Number.isFinite(y)) return false;
    return this.torus || (x >= 0 && x <= this.width && y >= 0 && y <= this.height);
  }

  private requirePoint(x: number, y: number): void {
    if (!this.holds(x, y)) throw this.offTheMap(x, y);
  }

  private offTheMap(x: number, y: number): Error {
    return invalidArgument(`${x}, ${y} is off the map, which is ${this.width} by ${this.height}.`);
  }
}
