import { defineModel, type Model, type Simulation } from '@sims/core';
import { Adventure } from './adventure';
import type { RpgEvent } from './events';
import { metrics, type RpgMetrics } from './metrics';
import { params, type RpgParams } from './params';
import type { RpgView } from './view';
import { describe } from './words/describe';

export type RpgSimulation = Simulation<RpgParams, RpgView, RpgEvent, RpgMetrics>;

/** A party wanders for some hours, fights what it meets and collects treasure. Nobody plays: it is read as a story. */
export const rpg: Model<RpgParams, RpgView, RpgEvent, RpgMetrics> = defineModel({
  id: 'rpg',
  rulesVersion: 1,
  params,
  metrics,
  fork: 'copy',
  describe,
  start: (values, rng, events) => new Adventure(values, rng, events),
});
