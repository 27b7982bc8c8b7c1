import type { ZombieView } from '../view';
import type { Arena } from './arena';
import { xOf, yOf } from './cell';
import type { RowIndex } from './row-index';

/** The agents of one kind, in slots 0 to `length`, with a typed array for each field. */
export class Crowd {
  readonly id: Int32Array;
  readonly cell: Int32Array;
  /** Doubles, because health has no upper bound. */
  readonly health: Float64Array;
  readonly age: Int32Array;
  /** 1 for a human who was bitten, or a zombie that took a fatal blow. It never outlasts a timestep. */
  readonly doomed: Uint8Array;
  length = 0;

  constructor(capacity: number, arena: Arena) {
    this.id = arena.int32(capacity);
    this.cell = arena.int32(capacity);
    this.health = arena.float64(capacity);
    this.age = arena.int32(capacity);
    this.doomed = arena.uint8(capacity);
  }

  add(id: number, cell: number, health: number, age = 0): void {
    const slot = this.length++;
    this.id[slot] = id;
    this.cell[slot] = cell;
    this.health[slot] = health;
    this.age[slot] = age;
  }

  /** The last agent takes the slot. A loop that removes goes from the last slot down, so that one has had its turn. */
  remove(slot: number): void {
    const last = --this.length;
    this.id[slot] = this.id[last]!;
    this.cell[slot] = this.cell[last]!;
    this.health[slot] = this.health[last]!;
    this.age[slot] = this.age[last]!;
    this.doomed[slot] = 0;
  }

  /** `index` and `spare` are room to work in. */
  sortByRow(index: RowIndex, spare: Float64Array): void {
    const { length } = this;
    const { thing: slotOf } = index;
    index.build(this);
    for (const column of [this.id, this.cell, this.health, this.age]) {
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
    const [id, health, age] = [
      this.id.slice(0, count),
      this.health.slice(0, count),
      this.age.slice(0, count),
    ];
    return { count, id, x, y, health, age };
  }
}
