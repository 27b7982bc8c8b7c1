import type { Rectangle } from '@sims/core/internal';
import type { Thing } from './view';

/** The rules that a timestep reads, and so those that an intervention can set. */
export const TIMESTEP_RULES = [
  'humanRange',
  'zombieRange',
  'stepCost',
  'biteChance',
  'immunity',
  'selfishChance',
  'theft',
  'help',
  'zombieBite',
  'foodGain',
  'waterGain',
  'medkitGain',
  'lifespan',
] as const;

export type TimestepRules = Pick<ZombieParams, (typeof TIMESTEP_RULES)[number]>;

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
export type ZombieParams<Own = unknown> = {
  readonly humans: number;
  readonly zombies: number;
  readonly timesteps: number;
  readonly width: number;
  readonly height: number;
  readonly food: number;
  readonly water: number;
  readonly medkits: number;
  readonly foodGain: number;
  readonly waterGain: number;
  readonly medkitGain: number;
  readonly consumeItems: boolean;
  readonly startHealth: number;
  readonly minAge: number;
  readonly maxAge: number;
  readonly lifespan: number;
  readonly humanRange: number;
  readonly zombieRange: number;
  readonly stepCost: number;
  readonly biteChance: number;
  readonly selfishChance: number;
  readonly theft: number;
  readonly help: number;
  readonly zombieBite: number;
  readonly immunity: number;
  readonly walls: Readonly<Record<string, Wall>>;
  readonly start: Readonly<Partial<Record<Thing, Rectangle>>>;
  readonly interventions: Readonly<Record<string, Intervention<Own>>>;
};
