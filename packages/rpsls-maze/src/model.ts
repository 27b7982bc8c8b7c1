import { defineModel, type Model, type Simulation } from '@sims/core';
import type { MazeEvent } from './events';
import { Game } from './game';
import { metrics, type MazeMetrics } from './metrics';
import { params, type MazeParams } from './params';
import { policies } from './policies';
import type { MazeView } from './view';
import { describe } from './words/describe';

export type MazeSimulation = Simulation<MazeParams, MazeView, MazeEvent, MazeMetrics>;

/** A hero crosses a maze to its centre, beating a physicist at Rock-Paper-Scissors-Lizard-Spock in every cell. */
export const maze: Model<MazeParams, MazeView, MazeEvent, MazeMetrics> = defineModel({
  id: 'maze',
  rulesVersion: 1,
  params,
  metrics,
  policies,
  // Most trials are lost, so how far they got is most of what a search can learn from.
  score: ({ won, duels }) => (won ? 1 : duels / (duels + 8)),
  fork: 'copy',
  describe,
  start: (values, rng, events) => new Game(values, rng, events),
});
