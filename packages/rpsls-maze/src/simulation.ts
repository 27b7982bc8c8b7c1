import type { Simulation, TypedEvent } from '@sims/core';
import type { MazeEvent } from './events';
import type { MazeMetrics } from './metrics';
import type { MazeParams } from './params';
import type { MazeView } from './view';

/** A run of `maze`. */
export type MazeSimulation = Simulation<MazeParams, MazeView, MazeEvent, MazeMetrics>;

/** A run of the maze, or of any mod of it. */
export type AnyMazeSimulation = Simulation<MazeParams, MazeView, TypedEvent, MazeMetrics>;
