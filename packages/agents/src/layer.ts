import type { Cell } from './cell-space';
import { badValue, requireShare } from './checks';
import type { Grid } from './grid';
import { reals } from './lists';

/** The least and the greatest value. Each may be left out. */
export interface Limits {
  readonly min?: number;
  readonly max?: number;
}

/** A finite number for each cell of a grid, such as grass, sugar or a scent. */
export class Layer {
  private values: Float64Array;
  /** Diffusion writes here, and then swaps the two. */
  private spare: Float64Array | undefined = undefined;

  /** `initial` is the value of every cell, or gives each its own. */
  constructor(
    private readonly grid: Grid,
    initial: number | ((cell: Cell) => number) = 0,
  ) {
    const values = reals(grid.cellCount);
    if (typeof initial !== 'function') values.fill(finite(initial));
    else for (let cell = 0; cell < values.length; cell++) values[cell] = finite(initial(cell));
    this.values = values;
  }

  get(cell: Cell): number {
    this.grid.requireCell(cell);
    return this.values[cell]!;
  }

  set(cell: Cell, value: number): void {
    this.grid.requireCell(cell);
    this.values[cell] = finite(value);
  }

  add(cell: Cell, amount: number): void {
    this.set(cell, this.get(cell) + amount);
  }

  /** Adds to every cell, as grass grows or a scent fades, and holds each value from `min` to `max`. */
  addToAll(amount: number, { min = -Number.MAX_VALUE, max = Number.MAX_VALUE }: Limits = {}): void {
    if (!(min <= max)) throw badValue("A layer's min", 'no more than its max', min);
    const { values } = this;
    const step = finite(amount);
    // To look the result up is several times quicker than a branch that goes either way.
    const results = new Float64Array(3);
    results[1] = finite(min);
    results[2] = finite(max);
    for (let cell = 0; cell < values.length; cell++) {
      const sum = values[cell]! + step;
      results[0] = sum;
      values[cell] = results[+(sum < min) + 2 * +(sum > max)]!;
    }
  }

  /** Gives each cell in turn the value that `change` makes of its own. */
  update(change: (value: number, cell: Cell) => number): void {
    const { values } = this;
    for (let cell = 0; cell < values.length; cell++) values[cell] = finite(change(values[cell]!, cell));
  }

  sum(): number {
    return this.values.reduce((sum, value) => sum + value);
  }

  /** How many cells pass the test. */
  count(test: (value: number, cell: Cell) => boolean): number {
    return this.values.reduce((count, value, cell) => (test(value, cell) ? count + 1 : count), 0);
  }

  /**
   * All at once, each cell hands out a share of its value, in equal parts to the 8 or 4 cells next to it. At an edge
   * it keeps the parts for the cells that are missing, so the sum stays the same.
   */
  diffuse(share: number): void {
    requireShare('The share that diffuses', share);
    const { values } = this;
    const { width, height, steps } = this.grid;
    const next = this.spare ?? reals(values.length);
    const part = share / steps.length;
    for (let y = 0; y < height; y++) {
      const isOuterRow = y === 0 || y === height - 1;
      for (let x = 0; x < width; x++) {
        const cell = y * width + x;
        if (isOuterRow || x === 0 || x === width - 1) {
          next[cell] = this.diffusedAtEdge(cell, part);
          continue;
        }
        let around = 0;
        for (let step = 0; step < steps.length; step++) around += values[cell + steps[step]!]!;
        next[cell] = (1 - share) * values[cell]! + part * around;
      }
    }
    this.values = next;
    this.spare = values;
  }

  /** A copy of the values, for a view and a scene's `raster`. They go row by row, from the bottom left. */
  snapshot(): Float64Array {
    return this.values.slice();
  }

  private diffusedAtEdge(cell: Cell, part: number): number {
    const { grid, values } = this;
    let around = 0;
    let count = 0;
    grid.forEachNeighborCell(cell, 1, (other) => {
      around += values[other]!;
      count++;
    });
    return (1 - part * count) * values[cell]! + part * around;
  }
}

function finite(value: number): number {
  if (!Number.isFinite(value)) throw badValue("A layer's value", 'a finite number', value);
  return value;
}
