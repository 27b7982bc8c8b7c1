import type { EventSink, Rng } from '@sims/core';
import type { OwnEvent, OwnParams } from '@sims/core/internal';
import type { RpgEvent } from './events';
import type { RpgParams } from './params';

/** What everything in one adventure shares. `Own` names the `event` and `params` of a mod. */
export interface World<Own = unknown> {
  readonly params: RpgParams<string, string> & OwnParams<Own>;
  readonly rng: Rng;
  readonly events: EventSink<RpgEvent<string> | OwnEvent<Own>>;
  /** Where a mod may hide things: the classes whose constructors have drawn dice, and that have no `[REDRAW]`. */
  readonly hiders?: Set<string>;
}

/** Rounds up or down by chance, so that on average nothing is lost. It is what makes `difficulty` smooth. */
export function roundByChance(value: number, rng: Rng): number {
  return Math.floor(value + rng.float());
}
