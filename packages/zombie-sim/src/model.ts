import { defineModel, type Model, type Simulation } from '@sims/core';
import type { ZombieEvent } from './events';
import { metrics, type ZombieMetrics } from './metrics';
import { Outbreak } from './outbreak';
import { params, type ZombieParams } from './params';
import type { ZombieView } from './view';
import { describe } from './words/describe';

export type ZombieSimulation = Simulation<ZombieParams, ZombieView, ZombieEvent, ZombieMetrics>;

/** Humans and zombies wander a grid that holds food, water and medic kits. Nobody plays: each step is a timestep. */
export const zombie: Model<ZombieParams, ZombieView, ZombieEvent, ZombieMetrics> = defineModel({
  id: 'zombie',
  rulesVersion: 1,
  params,
  metrics,
  fork: 'copy',
  describe,
  start: (values, rng, events) => new Outbreak(values, rng, events),
});
