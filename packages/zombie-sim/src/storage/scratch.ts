import { COPY } from '@sims/core';
import type { ZombieParams } from '../params';
import { Arena } from './arena';
import { ContactSearch } from './contact-search';
import { RowIndex } from './row-index';

/** The room that the classes work in. It holds nothing from one timestep to the next. */
export class Scratch {
  readonly index: RowIndex;
  readonly search: ContactSearch;
  readonly spare: Float64Array;

  constructor({ width, height, humans, zombies, food, water, medkits }: ZombieParams) {
    const agents = humans + zombies;
    const things = Math.max(agents, food + water + medkits);
    const spareBytes = agents * Float64Array.BYTES_PER_ELEMENT;
    const arena = new Arena(
      RowIndex.bytesFor(height, agents) + ContactSearch.bytesFor(width, things) + spareBytes,
    );
    this.index = new RowIndex(height, agents, arena);
    this.search = new ContactSearch(width, things, arena);
    this.spare = arena.float64(agents);
  }

  /** A fork makes its own, if it ever needs one. */
  [COPY](): undefined {
    return undefined;
  }
}
