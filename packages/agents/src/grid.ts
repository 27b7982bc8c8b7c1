import type { Rng } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import { CELL, type Agent } from './agent';
import { CellSpace, type Cell } from './cell-space';
import { badValue, requireRng, requireWhole } from './checks';
import { NOBODY } from './occupants';
import type { Snapshot } from './snapshot';
import { wrap } from './wrap';

/** The size of a `Grid`, in cells, and its rules. */
export interface GridOptions {
  readonly width: number;
  readonly height: number;
  /** Whether each edge joins the opposite one. Default false. */
  readonly torus?: boolean;
  /** Whether a cell holds one agent at most. Default false. */
  readonly single?: boolean;
  /** `moore`, the default, has 8 cells next to each, and a radius is a square. `vonNeumann` has 4, and a diamond. */
  readonly neighborhood?: 'moore' | 'vonNeumann';
}

const SIDES = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];
/** A grid of 4 neighbours has the first 4. */
const DIRECTIONS = [...SIDES, ...CORNERS];

/** Agents in the cells of a rectangle. The cell at 0, 0 is at the bottom left. */
export class Grid<Member extends Agent = Agent> extends CellSpace<Member> {
  readonly width: number;
  readonly height: number;
  readonly torus: boolean;
  /** @internal What leads from a cell that is on no edge to each one next to it. */
  readonly steps: readonly number[];
  private readonly isMoore: boolean;

  constructor(rng: Rng, options: GridOptions) {
    requireRng('A Grid', rng);
    const { width, height, torus = false, single = false, neighborhood = 'moore' } = options;
    requireWhole("A grid's width", width, 1);
    requireWhole("A grid's height", height, 1);
    if (!['moore', 'vonNeumann'].includes(neighborhood))
      throw badValue("A grid's neighborhood", 'moore or vonNeumann', neighborhood);
    super(rng, width * height, single);
    this.width = width;
    this.height = height;
    this.torus = torus;
    this.isMoore = neighborhood === 'moore';
    this.steps = (this.isMoore ? DIRECTIONS : SIDES).map(({ x, y }) => y * width + x);
  }

  /** Whether `cellAt` has a cell there. On a torus it has one everywhere. */
  contains(x: number, y: number): boolean {
    if (this.torus) return Number.isFinite(x) && Number.isFinite(y);
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The cell that holds a point, so fractions are rounded down. It throws for a point off the map. */
  cellAt(x: number, y: number): Cell {
    const { width, height } = this;
    if (!this.contains(x, y))
      throw invalidArgument(`${x}, ${y} is off the map, which is ${width} by ${height}.`);
    return wrap(Math.floor(y), height) * width + wrap(Math.floor(x), width);
  }

  xOf(cell: Cell): number {
    this.requireCell(cell);
    return cell % this.width;
  }

  yOf(cell: Cell): number {
    this.requireCell(cell);
    return (cell / this.width) | 0;
  }

  /** The fewest steps from one cell to the other. */
  distance(from: Cell, to: Cell): number {
    const across = this.gap(this.xOf(from), this.xOf(to), this.width);
    const up = this.gap(this.yOf(from), this.yOf(to), this.height);
    return this.isMoore ? Math.max(across, up) : across + up;
  }

  randomNeighborCell(cell: Cell): Cell {
    const { steps } = this;
    this.requireCell(cell);
    if (this.isOnEdge(cell)) return this.randomNeighborOfEdge(cell);
    return cell + steps[this.rng.below(steps.length)]!;
  }

  /** The map and its agents as plain data, for a view. */
  snapshot(): Snapshot<Member> {
    return { width: this.width, height: this.height, agents: this.rows() };
  }

  /** @internal */
  xOfAgent(agent: Agent): number {
    return this.xOf(agent[CELL]);
  }

  /** @internal */
  yOfAgent(agent: Agent): number {
    return this.yOf(agent[CELL]);
  }

  protected gatherAround(cell: Cell, radius: number, except: number | undefined): number {
    const { width, height, torus } = this;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const reach = Math.min(radius, width + height) | 0;
    // On a torus each way goes half round at most, so that no cell is met twice.
    const down = Math.min(reach, torus ? (height - 1) >> 1 : y);
    const up = Math.min(reach, torus ? height >> 1 : height - 1 - y);
    const mostLeft = torus ? (width - 1) >> 1 : x;
    const mostRight = torus ? width >> 1 : width - 1 - x;
    if (except === undefined) this.makeRoom((down + 1 + up) * Math.min(2 * reach + 1, width));

    let end = this.top;
    for (let level = y - down; level <= y + up; level++) {
      const row = wrap(level, height) * width;
      const span = this.isMoore ? reach : reach - Math.abs(level - y);
      const left = x - Math.min(span, mostLeft);
      const right = x + Math.min(span, mostRight);
      // On a torus, a row may go on at its other end.
      if (left < 0) end = this.gatherRun(row + left + width, row + width - 1, cell, except, end);
      end = this.gatherRun(row + Math.max(left, 0), row + Math.min(right, width - 1), cell, except, end);
      if (right >= width) end = this.gatherRun(row, row + right - width, cell, except, end);
    }
    return end;
  }

  /** The same for the cells `from` and `to`, which are in one row, and those between. It writes from `start` on. */
  private gatherRun(from: Cell, to: Cell, center: Cell, except: number | undefined, start: number): number {
    const { found } = this;
    const { first } = this.occupants;
    let end = start;
    if (except === undefined) {
      for (let cell = from; cell <= to; cell++) if (cell !== center) found[end++] = cell;
    } else if (this.single) {
      for (let cell = from; cell <= to; cell++) {
        // Writing each, and keeping some, is quicker than a branch that goes either way.
        const slot = first[cell]!;
        found[end] = slot;
        end += +(slot !== NOBODY) & +(slot !== except);
      }
    } else {
      for (let cell = from; cell <= to; cell++) end = this.gatherIn(cell, except, end);
    }
    return end;
  }

  /** A table of the edges would be no quicker on a small map, and slower on one that outgrows the cache. */
  private isOnEdge(cell: Cell): boolean {
    const { width } = this;
    const x = cell % width;
    return x === 0 || x === width - 1 || cell < width || cell >= this.cellCount - width;
  }

  private randomNeighborOfEdge(cell: Cell): Cell {
    const { width, height } = this;
    // On so narrow a grid, two directions may lead to one cell, or none to any.
    if (width < 3 || height < 3) return this.pickNeighborCell(cell, 1) ?? cell;
    for (;;) {
      const direction = DIRECTIONS[this.rng.below(this.steps.length)]!;
      const x = (cell % width) + direction.x;
      const y = ((cell / width) | 0) + direction.y;
      if (this.contains(x, y)) return wrap(y, height) * width + wrap(x, width);
    }
  }

  private gap(from: number, to: number, size: number): number {
    const direct = Math.abs(to - from);
    return this.torus ? Math.min(direct, size - direct) : direct;
  }
}
