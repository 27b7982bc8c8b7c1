import type { Rng } from '@sims/core';
import type { OwnEvent, OwnParams } from '@sims/core/internal';
import type { MazeParams } from '../params';
import type { Hero } from './hero';
import type { Maze } from './maze';

/** What a physicist can reach in its duel. `Own` names the `event` and `params` of its mod. */
export interface PhysicistTurn<Own = unknown> {
  readonly hero: Hero;
  readonly maze: Maze;
  readonly params: MazeParams & OwnParams<Own>;
  readonly rng: Rng;
  /** Sends one of the mod's own events. */
  readonly emit: (event: OwnEvent<Own>) => void;
}
