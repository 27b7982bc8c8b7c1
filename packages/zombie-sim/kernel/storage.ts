// Where everything lies in memory. The columns are copies of those in src/storage, and mean the same.

export type Ints = StaticArray<i32>;
export type Bytes = StaticArray<u8>;
export type Doubles = StaticArray<f64>;

export function xOf(cell: i32): i32 {
  return cell & 0xffff;
}

export function yOf(cell: i32): i32 {
  return cell >> 16;
}

@unmanaged
class Size {
  width: i32;
  height: i32;
}

@unmanaged
export class Crowd {
  id: Ints;
  cell: Ints;
  health: Doubles;
  /** A zombie's is always 0, and is left alone. */
  age: Ints;
  doomed: Bytes;
  length: i32;

  /** Adds the agent in a slot of another crowd, without its age. */
  adopt(other: Crowd, slot: i32): void {
    const end = this.length++;
    this.id[end] = other.id[slot];
    this.cell[end] = other.cell[slot];
    this.health[end] = other.health[slot];
    this.doomed[end] = 0;
  }

  /** The last agent takes the slot. */
  remove(slot: i32): void {
    const last = --this.length;
    this.id[slot] = this.id[last];
    this.cell[slot] = this.cell[last];
    this.health[slot] = this.health[last];
    if (this === humans) this.age[slot] = this.age[last];
    this.doomed[slot] = 0;
  }
}

@unmanaged
export class Supplies {
  cell: Ints;
  /** Row `y` begins at `starts[y + 1]`. */
  starts: Ints;
  kind: Bytes;
  length: i32;
  /** These three are a `NearbyCells`. */
  nearby: Bytes;
  stride: i32;
  foldMask: i32;
}

/** Room to work in, which holds nothing from one timestep to the next. */
@unmanaged
export class Scratch {
  /** By slot, the walks of one crowd. */
  walks: Ints;
  /** A `RowIndex` of the agents. */
  starts: Ints;
  thing: Ints;
  cell: Ints;
  /** A `ContactSearch`. */
  latest: Ints;
  earlier: Ints;
  shortlist: Ints;
  /** By item, the `Claims`. */
  rivals: Ints;
  winner: Ints;
}

export const map = changetype<Size>(memory.data(offsetof<Size>()));
export const humans = changetype<Crowd>(memory.data(offsetof<Crowd>()));
export const zombies = changetype<Crowd>(memory.data(offsetof<Crowd>()));
export const supplies = changetype<Supplies>(memory.data(offsetof<Supplies>()));
export const scratch = changetype<Scratch>(memory.data(offsetof<Scratch>()));

/** The whole numbers in a vector. */
export const LANES = 4;

export function loadLanes(column: Ints, slot: i32): v128 {
  return v128.load(changetype<usize>(column) + slot * sizeof<i32>());
}

export function storeLanes(column: Ints, slot: i32, values: v128): void {
  v128.store(changetype<usize>(column) + slot * sizeof<i32>(), values);
}

/** It may run on to the end of a vector. A loop, because calling `memory.fill` costs more than clearing a small map. */
export function clear(column: Ints, length: i32): void {
  for (let slot = 0; slot < length; slot += LANES) storeLanes(column, slot, i32x4.splat(0));
}
