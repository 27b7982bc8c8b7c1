import type { EventSink, Rng } from '@sims/core';
import type { OwnEvent, OwnParams } from '@sims/core/internal';
import type { ZombieEvent } from './events';
import type { Causes } from './metrics';
import type { OwnCauses } from './own-causes';
import type { ZombieParams } from './params';
import type { Thing, WallView } from './view';

/** The walls that stand in one timestep. */
export interface Obstacles {
  readonly standing: readonly WallView[];
  /** How many of `steps` can be walked from a cell, each by `dx` and `dy`, before a wall is entered. */
  stepsFrom(x: number, y: number, dx: number, dy: number, steps: number): number;
}

/** Something near an agent. */
export interface Sighting {
  /** 0 for an item. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** From the agent to it. */
  readonly dx: number;
  readonly dy: number;
  /** In steps, of which a diagonal is one. */
  readonly distance: number;
}

/** Finds what is within some steps of a cell, but for the agent `self`. Walls hide nothing. */
export interface Surroundings {
  near(thing: Thing, x: number, y: number, within: number, self: number): Sighting[];
  nearest(thing: Thing, x: number, y: number, within: number, self: number): Sighting | undefined;
}

/** What all the agents of one outbreak share. `Own` names the `event` and `params` of a mod. */
export interface World<Own = unknown> {
  /** With what the interventions of this timestep set. */
  params: ZombieParams & OwnParams<Own>;
  readonly rng: Rng;
  readonly events: EventSink<ZombieEvent<string> | OwnEvent<Own>>;
  readonly causes: { -readonly [Cause in keyof Causes]: number };
  ownCauses: OwnCauses | undefined;
  timestep: number;
  walls: Obstacles | undefined;
  /** Only where a mod has cursors of its own. */
  readonly surroundings: Surroundings | undefined;
}

/** What a world is made from. */
export type WorldSetup = Pick<World, 'params' | 'rng' | 'events'>;

/** Before the first timestep, and without walls. */
export function createWorld({ params, rng, events }: WorldSetup, surroundings?: Surroundings): World {
  const causes = { turned: 0, diedOfExhaustion: 0, diedOfAge: 0, diedOfTheft: 0, slain: 0, diedOfBites: 0 };
  return { params, rng, events, causes, ownCauses: undefined, timestep: 0, walls: undefined, surroundings };
}
