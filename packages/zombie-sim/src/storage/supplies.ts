import type { Rng } from '@sims/core';
import type { ItemKind } from '../events';
import type { ZombieParams } from '../params';
import type { Places } from '../view';
import { aligned, type Arena } from './arena';
import { xOf, yOf } from './cell';
import type { StartAreas } from './start-area';
import { NearbyCells } from './nearby-cells';
import { RowIndex } from './row-index';

const KINDS = ['food', 'water', 'medkit'] as const;
const [FOOD, WATER, MEDKIT] = [0, 1, 2];
const GONE = KINDS.length;

/** The items, by number. They never move, so they are indexed once. */
export class Supplies {
  readonly index: RowIndex;
  readonly nearby: NearbyCells;
  /** By item: 0 for food, 1 for water, 2 for a medic kit, and 3 once it is consumed. */
  readonly kind: Uint8Array;
  /** By a mod's agents, so that what they see can be kept up to date. */
  consumed = 0;

  static bytesFor({ food, water, medkits, width, height }: ZombieParams): number {
    const length = food + water + medkits;
    const indexes = RowIndex.bytesFor(height, length) + NearbyCells.bytesFor(length, width, height);
    return aligned(4 * length) + aligned(length) + indexes;
  }

  constructor(params: ZombieParams, areas: StartAreas, rng: Rng, arena: Arena) {
    const { food, water, medkits, width, height } = params;
    const length = food + water + medkits;
    const cell = arena.int32(length);
    let item = 0;
    for (; item < food; item++) cell[item] = areas.food.draw(rng);
    for (; item < food + water; item++) cell[item] = areas.water.draw(rng);
    for (; item < length; item++) cell[item] = areas.medkits.draw(rng);
    this.index = new RowIndex(height, length, arena);
    this.index.build({ cell, length });
    this.kind = arena.uint8(length);
    // From here on an item's number is its rank, so that a sweep reads the kinds in order too.
    for (let rank = 0; rank < length; rank++) {
      this.kind[rank] = kindOfDrawn(this.index.thing[rank]!, params);
      this.index.thing[rank] = rank;
    }
    this.nearby = new NearbyCells(this.index.cell, width, height, arena);
  }

  has(item: number): boolean {
    return this.kind[item] !== GONE;
  }

  kindAt(item: number): ItemKind {
    return KINDS[this.kind[item]!]!;
  }

  consume(item: number): void {
    this.consumed++;
    this.kind[item] = GONE;
  }

  /** A copy, since a typed array cannot be frozen. */
  view(name: ItemKind): Places {
    const kind = KINDS.indexOf(name);
    let count = 0;
    for (let item = 0; item < this.kind.length; item++) count += Number(this.kind[item] === kind);
    const [x, y] = [new Uint16Array(count), new Uint16Array(count)];
    for (let from = 0, to = 0; to < count; from++) {
      if (this.kind[from] !== kind) continue;
      x[to] = xOf(this.index.cell[from]!);
      y[to] = yOf(this.index.cell[from]!);
      to++;
    }
    return { count, x, y };
  }
}

/** The food is drawn first, then the water, and then the medic kits. */
function kindOfDrawn(item: number, { food, water }: ZombieParams): number {
  if (item < food) return FOOD;
  return item < food + water ? WATER : MEDKIT;
}
