import type { Simulation, TypedEvent } from '@sims/core';
import type { HalloweenEvent } from './events';
import type { HalloweenMetrics } from './metrics';
import type { HalloweenParams } from './params';
import type { HalloweenView } from './view';

/** A run of `halloween`. */
export type HalloweenSimulation = Simulation<
  HalloweenParams,
  HalloweenView,
  HalloweenEvent,
  HalloweenMetrics
>;

/** A run of Halloween, or of any mod of it. */
export type AnyHalloweenSimulation = Simulation<HalloweenParams, HalloweenView, TypedEvent, HalloweenMetrics>;
