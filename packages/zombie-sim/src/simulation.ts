import type { Simulation, TypedEvent } from '@sims/core';
import type { ZombieEvent } from './events';
import type { ZombieMetrics } from './metrics';
import type { ZombieParams } from './params';
import type { ZombieView } from './view';

/** A run of `zombie`. */
export type ZombieSimulation = Simulation<ZombieParams, ZombieView, ZombieEvent, ZombieMetrics>;

/** A run of the outbreak, or of any mod of it. */
export type AnyZombieSimulation = Simulation<ZombieParams, ZombieView, TypedEvent, ZombieMetrics>;
