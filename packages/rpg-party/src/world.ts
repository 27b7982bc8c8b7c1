import type { EventSink, Rng } from '@sims/core';
import type { RpgEvent } from './events';
import type { RpgParams } from './params';

/** What everything in one adventure shares. */
export interface World {
  readonly params: RpgParams;
  readonly rng: Rng;
  readonly events: EventSink<RpgEvent>;
}

/** Rounds up or down by chance, so that on average nothing is lost. It is what makes `difficulty` smooth. */
export function roundByChance(value: number, rng: Rng): number {
  return Math.floor(value + rng.float());
}
