import type { ZombieView } from '../view';
import { aligned, type Arena } from './arena';
import { xOf, yOf } from './cell';
import type { RowIndex } from './row-index';

/** A number for each agent. */
export type Column =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A mod's columns, by name: `{ fever: Uint8Array }`. */
export type ColumnClasses = Readonly<Record<string, new (length: number) => Column>>;

/** The agents of one kind, in slots 0 to `length`, with a typed array for each field. */
export interface Crowd {
  readonly id: Int32Array;
  readonly cell: Int32Array;
  /** Doubles, because health has no upper bound. */
  readonly health: Float64Array;
  readonly age: Int32Array;
  /** 1 for a human who was bitten, or a zombie that took a fatal blow. It never outlasts a timestep. */
  readonly doomed: Uint8Array;
  /** The id of the zombie that bit a human, or 0. It outlasts a timestep only in a mod. */
  readonly biter: Int32Array;
  /** A mod's, by name. */
  readonly columns: Readonly<Record<string, Column>>;
  readonly length: number;
  add(id: number, cell: number, health: number, age?: number): void;
  /** Adds the agent in a slot of another crowd, without its age. */
  adopt(other: Crowd, slot: number): void;
  /**
   * The last agent takes the slot. A loop that removes goes from the last slot down, so that one has had its turn.
   * Gives the slot, past the end, in which the removed agent's values stay for now.
   */
  remove(slot: number): number;
}

/** Sorting keeps neighbours on the map near in memory, so a million agents do not wait on cache misses. They stray slowly. */
const TIMESTEPS_BETWEEN_SORTS = 16;

/** Whether this timestep begins by sorting the crowds. */
export const sortsAt = (timestep: number): boolean => timestep % TIMESTEPS_BETWEEN_SORTS === 1;

// Frozen, so that a fork has nothing to copy.
const NO_COLUMNS = Object.freeze({});
const NONE = Object.freeze([]);

export class CrowdStore implements Crowd {
  readonly id: Int32Array;
  readonly cell: Int32Array;
  readonly health: Float64Array;
  readonly age: Int32Array;
  readonly doomed: Uint8Array;
  readonly biter: Int32Array;
  readonly columns: Readonly<Record<string, Column>> = NO_COLUMNS;
  length = 0;
  /** The same columns, as a list. */
  private readonly own: readonly Column[] = NONE;

  static bytesFor(capacity: number): number {
    return 4 * aligned(4 * capacity) + aligned(8 * capacity) + aligned(capacity);
  }

  constructor(capacity: number, classes: ColumnClasses, arena: Arena) {
    this.id = arena.int32(capacity);
    this.cell = arena.int32(capacity);
    this.health = arena.float64(capacity);
    this.age = arena.int32(capacity);
    this.doomed = arena.uint8(capacity);
    this.biter = arena.int32(capacity);
    for (const name in classes) {
      const column = new classes[name]!(capacity);
      this.columns = { ...this.columns, [name]: column };
      this.own = [...this.own, column];
    }
  }

  add(id: number, cell: number, health: number, age = 0): void {
    const slot = this.length++;
    this.id[slot] = id;
    this.cell[slot] = cell;
    this.health[slot] = health;
    this.age[slot] = age;
  }

  adopt(other: Crowd, slot: number): void {
    for (const name in this.columns) this.columns[name]![this.length] = other.columns[name]![slot]!;
    // One who has left may have lain here.
    this.doomed[this.length] = 0;
    this.add(other.id[slot]!, other.cell[slot]!, other.health[slot]!);
  }

  remove(slot: number): number {
    const last = --this.length;
    swap(this.id, slot, last);
    swap(this.cell, slot, last);
    swap(this.health, slot, last);
    swap(this.age, slot, last);
    swap(this.biter, slot, last);
    for (const column of this.own) swap(column, slot, last);
    this.doomed[slot] = 0;
    return last;
  }

  /** `index` and `spare` are room to work in. `biter` is left as it is, unless `mayHaveBiters`. */
  sortByRow(index: RowIndex, spare: Float64Array, mayHaveBiters = false): void {
    const { length } = this;
    const { thing: slotOf } = index;
    index.build(this);
    const columns = [this.id, this.cell, this.health, this.age, ...this.own];
    if (mayHaveBiters) columns.push(this.biter);
    for (const column of columns) {
      for (let rank = 0; rank < length; rank++) spare[rank] = column[slotOf[rank]!]!;
      for (let rank = 0; rank < length; rank++) column[rank] = spare[rank]!;
    }
  }

  /** A copy. */
  view(): ZombieView['humans'] {
    const count = this.length;
    const [x, y] = [new Uint16Array(count), new Uint16Array(count)];
    for (let slot = 0; slot < count; slot++) {
      x[slot] = xOf(this.cell[slot]!);
      y[slot] = yOf(this.cell[slot]!);
    }
    const id = this.id.slice(0, count);
    const health = this.health.slice(0, count);
    const age = this.age.slice(0, count);
    const own = Object.entries(this.columns).map(([name, column]) => [name, column.slice(0, count)] as const);
    return { count, id, x, y, health, age, ...Object.fromEntries(own) };
  }
}

function swap(column: Column, first: number, second: number): void {
  const value = column[first]!;
  column[first] = column[second]!;
  column[second] = value;
}
