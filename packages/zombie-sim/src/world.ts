import type { EventSink, Rng } from '@sims/core';
import type { ZombieEvent } from './events';
import type { Causes } from './metrics';
import type { ZombieParams } from './params';

/** What all the agents of one outbreak share. */
export interface World {
  readonly params: ZombieParams;
  readonly rng: Rng;
  readonly events: EventSink<ZombieEvent>;
  readonly causes: { -readonly [Cause in keyof Causes]: number };
  timestep: number;
}
