import { defineModel, type Model, type Simulation } from '@sims/core';
import type { HalloweenEvent } from './events';
import { Game } from './game';
import { metrics, type HalloweenMetrics } from './metrics';
import { params, type HalloweenParams } from './params';
import { policies } from './policies';
import type { HalloweenView } from './view';
import { describe } from './words/describe';

export type HalloweenSimulation = Simulation<
  HalloweenParams,
  HalloweenView,
  HalloweenEvent,
  HalloweenMetrics
>;

/** Bad candy has turned the neighbours into monsters. Throw good candy at them until all are people again. */
export const halloween: Model<HalloweenParams, HalloweenView, HalloweenEvent, HalloweenMetrics> = defineModel(
  {
    id: 'halloween',
    rulesVersion: 1,
    params,
    metrics,
    policies,
    // Few trials are won, so each monster that is turned counts too. Turns count a little, against pacing the street.
    score: ({ won, hostiles, initialHostiles, turns }) =>
      Number(won) - (hostiles + turns / 1000) / Math.max(1, initialHostiles),
    undoable: true,
    fork: 'copy',
    describe,
    start: (values, rng, events) => new Game(values, rng, events),
  },
);
