import type { PhysicistRow } from './traits';

/** A game's parameters. `maze.params` explains each. */
export type MazeParams = Readonly<{
  size: number;
  heroName: string;
  heroHealth: number;
  roundDamage: number;
  physicists: Readonly<Record<string, PhysicistRow>>;
  layout: readonly string[] | null;
  start: readonly number[] | null;
}>;
