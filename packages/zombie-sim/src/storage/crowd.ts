import type { ZombieView } from '../view';
import type { Arena } from './arena';
import { NOWHERE, xOf, yOf } from './cell';
import { Rows, type SortedByRow } from './rows';

interface Columns {
  id: Int32Array;
  cell: Int32Array;
  health: Float64Array;
  age: Int32Array;
}

/**
 * The agents of one kind, with a typed array for each field. They are sorted by row every timestep, so
 * neighbours on the map are neighbours in memory, and a million agents do not wait on cache misses.
 */
export class Crowd implements Columns, SortedByRow {
  id: Int32Array;
  cell: Int32Array;
  /** Doubles, because health has no upper bound. */
  health: Float64Array;
  age: Int32Array;
  /** 1 for a human who was bitten, or a zombie that took a fatal blow. It never outlasts a timestep. */
  readonly doomed: Uint8Array;
  readonly rows: Rows;
  /** Slots in use. A removed agent keeps its slot until the next sort. */
  length = 0;
  population = 0;
  private spare: Columns;

  constructor(capacity: number, height: number, arena: Arena) {
    this.id = arena.int32(capacity);
    this.cell = arena.int32(capacity);
    this.health = arena.float64(capacity);
    this.age = arena.int32(capacity);
    this.doomed = arena.uint8(capacity);
    this.rows = new Rows(height, arena);
    this.spare = {
      id: arena.int32(capacity),
      cell: arena.int32(capacity),
      health: arena.float64(capacity),
      age: arena.int32(capacity),
    };
  }

  add(id: number, cell: number, health: number, age = 0): void {
    const slot = this.length++;
    this.id[slot] = id;
    this.cell[slot] = cell;
    this.health[slot] = health;
    this.age[slot] = age;
    this.population++;
  }

  has(slot: number): boolean {
    return this.cell[slot] !== NOWHERE;
  }

  remove(slot: number): void {
    this.cell[slot] = NOWHERE;
    this.doomed[slot] = 0;
    this.population--;
  }

  /** Also drops the removed. The sort is stable, and the order of draws rests on that. */
  sortByRow(): void {
    const { id, cell, health, age, rows, length } = this;
    const { id: toId, cell: toCell, health: toHealth, age: toAge } = this.spare;
    rows.plan(cell, length);
    for (let from = 0; from < length; from++) {
      const place = cell[from]!;
      if (place === NOWHERE) continue;
      const to = rows.claim(yOf(place));
      toId[to] = id[from]!;
      toCell[to] = place;
      toHealth[to] = health[from]!;
      toAge[to] = age[from]!;
    }
    this.id = toId;
    this.cell = toCell;
    this.health = toHealth;
    this.age = toAge;
    this.spare = { id, cell, health, age };
    this.length = this.population;
  }

  /** A copy of the living. */
  view(): ZombieView['humans'] {
    const count = this.population;
    const [x, y] = [new Uint16Array(count), new Uint16Array(count)];
    const [id, health, age] = [new Int32Array(count), new Float64Array(count), new Int32Array(count)];
    for (let from = 0, to = 0; from < this.length; from++) {
      if (!this.has(from)) continue;
      x[to] = xOf(this.cell[from]!);
      y[to] = yOf(this.cell[from]!);
      id[to] = this.id[from]!;
      health[to] = this.health[from]!;
      age[to++] = this.age[from]!;
    }
    return { count, id, x, y, health, age };
  }
}
