import type { ItemKind } from '../events';
import type { Places } from '../view';
import type { Arena } from './arena';
import { xOf, yOf } from './cell';
import { Rows, type SortedByRow } from './rows';

const KINDS = ['food', 'water', 'medkit'] as const;
const GONE = KINDS.length;

/** The items, as columns. They never move, so they are sorted by row once. */
export class Supplies implements SortedByRow {
  readonly length: number;
  readonly cell: Int32Array;
  readonly rows: Rows;
  private readonly kind: Uint8Array;
  private readonly left: number[];
  /** Views share these until an item of their kind is consumed. */
  private readonly places: (Places | undefined)[] = [];

  /** `counts` are of food, water and medic kits. */
  constructor(
    counts: readonly [number, number, number],
    drawCell: () => number,
    height: number,
    arena: Arena,
  ) {
    this.length = counts[0] + counts[1] + counts[2];
    this.cell = arena.int32(this.length);
    this.kind = arena.uint8(this.length);
    this.rows = new Rows(height, arena);
    this.left = [...counts];

    const drawn = arena.int32(this.length);
    for (let item = 0; item < this.length; item++) drawn[item] = drawCell();
    this.rows.plan(drawn, this.length);
    for (let kind = 0, item = 0; kind < KINDS.length; kind++) {
      for (const end = item + counts[kind]!; item < end; item++) {
        const slot = this.rows.claim(yOf(drawn[item]!));
        this.cell[slot] = drawn[item]!;
        this.kind[slot] = kind;
      }
    }
  }

  has(slot: number): boolean {
    return this.kind[slot] !== GONE;
  }

  kindAt(slot: number): ItemKind {
    return KINDS[this.kind[slot]!]!;
  }

  consume(slot: number): void {
    const kind = this.kind[slot]!;
    this.left[kind]!--;
    this.places[kind] = undefined;
    this.kind[slot] = GONE;
  }

  view(name: ItemKind): Places {
    const kind = KINDS.indexOf(name);
    return (this.places[kind] ??= this.collect(kind));
  }

  private collect(kind: number): Places {
    const count = this.left[kind]!;
    const [x, y] = [new Uint16Array(count), new Uint16Array(count)];
    for (let from = 0, to = 0; to < count; from++) {
      if (this.kind[from] !== kind) continue;
      x[to] = xOf(this.cell[from]!);
      y[to++] = yOf(this.cell[from]!);
    }
    return { count, x, y };
  }
}
