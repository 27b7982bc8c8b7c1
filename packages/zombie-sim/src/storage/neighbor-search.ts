import { invalidArgument, quote, suggestName } from '@sims/core/internal';
import { THINGS } from '../looks';
import type { Thing } from '../view';
import type { Sighting, Surroundings } from '../world';
import { BlockIndex } from './block-index';
import { cellAt } from './cell';
import type { CrowdStore } from './crowd';
import type { Supplies } from './supplies';

const ITEM_KINDS = { food: 'food', water: 'water', medkits: 'medkit' } as const;
/** Past the far side of any map. */
const FURTHEST = 0x8000;

/** What a mod's agents can see. They all see one moment, so that the order in which they move favours nobody. */
export class NeighborSearch implements Surroundings {
  private readonly humans: BlockIndex;
  private readonly zombies: BlockIndex;
  /** Made when they are first looked for. */
  private items: Partial<Record<keyof typeof ITEM_KINDS, BlockIndex>> = {};
  private consumed = 0;

  constructor(
    private readonly crowds: { readonly humans: CrowdStore; readonly zombies: CrowdStore },
    private readonly supplies: Supplies,
  ) {
    this.humans = new BlockIndex(crowds.humans.id.length);
    this.zombies = new BlockIndex(crowds.zombies.id.length);
  }

  /** Fixes what is seen from now on. */
  snapshot(): void {
    this.humans.take(this.crowds.humans);
    this.zombies.take(this.crowds.zombies);
    if (this.consumed < this.supplies.consumed) this.items = {};
    this.consumed = this.supplies.consumed;
  }

  near(thing: Thing, x: number, y: number, within: number, self: number): Sighting[] {
    return this.indexOf(thing).near(x, y, stepsOf(within), self);
  }

  nearest(thing: Thing, x: number, y: number, within: number, self: number): Sighting | undefined {
    return this.indexOf(thing).nearest(x, y, stepsOf(within), self);
  }

  private indexOf(thing: Thing): BlockIndex {
    if (thing === 'humans' || thing === 'zombies') return this[thing];
    if (!Object.hasOwn(ITEM_KINDS, thing))
      throw invalidArgument(`Nobody can look for ${quote(thing)}. ${suggestName(thing, THINGS)}`);
    this.items[thing] ??= this.indexItems(thing);
    return this.items[thing];
  }

  private indexItems(thing: keyof typeof ITEM_KINDS): BlockIndex {
    const { count, x, y } = this.supplies.view(ITEM_KINDS[thing]);
    const index = new BlockIndex(count);
    index.take({ cell: Int32Array.from(x, (column, item) => cellAt(column, y[item]!)), length: count });
    return index;
  }
}

function stepsOf(within: number): number {
  if (within >= 0) return Math.min(within, FURTHEST) | 0;
  throw invalidArgument(`An agent looks 0 steps or more, not ${quote(within)}.`);
}
