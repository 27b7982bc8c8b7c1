import type { Rng } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import { CELL, NO_CELL, SLOT, type Agent } from './agent';
import { badValue, requireRadius } from './checks';
import { EmptyCells } from './empty-cells';
import { Environment, MOST_CELLS } from './environment';
import { NOBODY, Occupants } from './occupants';

/** A cell of a grid, or a node of a network, by its number from 0. */
export type Cell = number;

/** What a `Grid` and a `Network` share: agents in cells, of which each has neighbouring cells. */
export abstract class CellSpace<Member extends Agent> extends Environment<Member, Cell> {
  protected readonly occupants: Occupants;
  /** Kept from the first time that one is drawn. */
  private emptyCells: EmptyCells | undefined = undefined;

  protected constructor(
    rng: Rng,
    readonly cellCount: number,
    protected readonly single: boolean,
  ) {
    super(rng);
    if (cellCount > MOST_CELLS) throw badValue('The number of cells', 'a billion at most', cellCount);
    this.occupants = new Occupants(cellCount);
  }

  place<Placed extends Member>(agent: Placed, cell: Cell): Placed {
    this.requireRoom(cell);
    const slot = this.admit(agent);
    this.occupants.reserve(slot);
    this.occupants.enter(slot, cell);
    // One cell that came as a float would have V8 keep every agent's as a float, at half the speed.
    agent[CELL] = cell | 0;
    this.emptyCells?.update(cell);
    return agent;
  }

  move(agent: Member, cell: Cell): void {
    const slot = this.slotOf(agent);
    const from = agent[CELL];
    if (cell === from) return;
    this.requireRoom(cell);
    const { occupants, emptyCells } = this;
    occupants.leave(slot, from);
    occupants.enter(slot, cell);
    agent[CELL] = cell | 0;
    if (emptyCells === undefined) return;
    emptyCells.update(from);
    emptyCells.update(cell);
  }

  isEmpty(cell: Cell): boolean {
    this.requireCell(cell);
    return this.occupants.first[cell] === NOBODY;
  }

  /** The agent in a cell, or the latest to come of several. For all of them, ask for `neighbors(cell, 0)`. */
  agentAt(cell: Cell): Member | undefined {
    this.requireCell(cell);
    return this.agents[this.occupants.first[cell]!];
  }

  randomCell(): Cell {
    return this.rng.below(this.cellCount);
  }

  /** It takes constant time, and throws if there is none. */
  randomEmptyCell(): Cell {
    this.emptyCells ??= new EmptyCells(this.occupants);
    if (this.emptyCells.count === 0) throw invalidArgument(`None of the ${this.cellCount} cells is empty.`);
    return this.emptyCells.pick(this.rng);
  }

  /** A random one of the cells next to this one, empty or not. With none next to it, it is the cell itself. */
  abstract randomNeighborCell(cell: Cell): Cell;

  /** Calls `visit` with each other cell within the radius. */
  forEachNeighborCell(cell: Cell, radius: number, visit: (cell: Cell) => void): void {
    const start = this.top;
    const end = this.beginCellQuery(cell, radius);
    const { found } = this;
    try {
      for (let index = start; index < end; index++) visit(found[index]!);
    } finally {
      this.endQuery(start);
    }
  }

  /** A random one of those cells, or of those that pass the test. It is `undefined` if there is none. */
  pickNeighborCell(cell: Cell, radius: number, test?: (cell: Cell) => boolean): Cell | undefined {
    const start = this.top;
    const end = this.beginCellQuery(cell, radius);
    const { found } = this;
    try {
      let kept = start;
      for (let index = start; index < end; index++)
        if (!test || test(found[index]!)) found[kept++] = found[index]!;
      return kept === start ? undefined : found[start + this.rng.below(kept - start)];
    } finally {
      this.endQuery(start);
    }
  }

  /** The same cells, as a new list. */
  neighborCells(cell: Cell, radius: number): Cell[] {
    const cells: Cell[] = [];
    this.forEachNeighborCell(cell, radius, (neighbor) => cells.push(neighbor));
    return cells;
  }

  /** @internal */
  requireCell(cell: Cell): void {
    if ((cell | 0) !== cell || cell < 0 || cell >= this.cellCount) throw this.offTheMap(cell);
  }

  /**
   * Writes into `found` what is within the radius of a cell, and gives the index after the last. With a slot as
   * `except`, that is the agents but for that one. Without, it is the other cells, for which it makes room.
   */
  protected abstract gatherAround(cell: Cell, radius: number, except: number | undefined): number;

  protected gather(center: Member | Cell, radius: number): number {
    const isAgent = typeof center === 'object';
    if (!isAgent) this.requireCell(center);
    const except = isAgent ? this.slotOf(center) : NOBODY;
    const cell = isAgent ? center[CELL] : center;
    return radius < 1 ? this.gatherIn(cell, except, this.top) : this.gatherAround(cell, radius, except);
  }

  /** Writes the agents of one cell from `start` on, and gives the index after the last. */
  protected gatherIn(cell: Cell, except: number, start: number): number {
    const { found } = this;
    const { first, next } = this.occupants;
    let end = start;
    for (let slot = first[cell]!; slot !== NOBODY; slot = next[slot]!) {
      found[end] = slot;
      end += +(slot !== except);
    }
    return end;
  }

  protected vacate(agent: Member): void {
    const cell = agent[CELL];
    this.occupants.leave(agent[SLOT], cell);
    this.emptyCells?.update(cell);
    agent[CELL] = NO_CELL;
  }

  private beginCellQuery(cell: Cell, radius: number): number {
    this.requireCell(cell);
    requireRadius(radius);
    this.top = this.gatherAround(cell, radius, undefined);
    return this.top;
  }

  private requireRoom(cell: Cell): void {
    this.requireCell(cell);
    if (this.single && this.occupants.first[cell] !== NOBODY) throw taken(cell);
  }

  private offTheMap(cell: unknown): Error {
    return badValue('A cell of this map', `a whole number from 0 to ${this.cellCount - 1}`, cell);
  }
}

function taken(cell: Cell): Error {
  return invalidArgument(`Cell ${cell} is taken, and holds a single agent.`);
}
