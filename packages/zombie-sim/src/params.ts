import type { Rectangle } from '@sims/core/internal';
import type { Thing } from './view';

/** The rules that a timestep reads, and so those that an intervention can set. */
export type TimestepRules = Readonly<
  Record<
    'foodGain' | 'waterGain' | 'medkitGain' | 'lifespan' | 'humanRange' | 'zombieRange' | 'stepCost',
    number
  > &
    Record<'biteChance' | 'selfishChance' | 'theft' | 'help' | 'zombieBite' | 'immunity', number>
>;

/** It stands from the start of timestep `at`, or from the set-up, to the end of timestep `until`, or for good. */
export interface Wall extends Rectangle {
  readonly at?: number | undefined;
  readonly until?: number | undefined;
}

/** It holds as a wall stands. `Own` are a mod's parameters, whose numbers and booleans can be set too. */
export interface Intervention<Own = unknown> {
  readonly at: number;
  readonly until?: number | undefined;
  readonly set: Partial<TimestepRules & Own>;
}

/** An outbreak's parameters, with a mod's `Own` in its interventions. `zombie.params` explains each. */
export type ZombieParams<Own = unknown> = TimestepRules &
  Readonly<Record<Thing | 'timesteps' | 'width' | 'height' | 'startHealth' | 'minAge' | 'maxAge', number>> &
  Readonly<{
    consumeItems: boolean;
    walls: Readonly<Record<string, Wall>>;
    start: Readonly<Partial<Record<Thing, Rectangle>>>;
    interventions: Readonly<Record<string, Intervention<Own>>>;
  }>;
