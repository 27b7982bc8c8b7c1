import type { PhysicistRow } from './traits';

/** A game's parameters. `maze.params` explains each. */
export type MazeParams = {
  readonly size: number;
  readonly heroName: string;
  readonly heroHealth: number;
  readonly roundDamage: number;
  readonly physicists: Readonly<Record<string, PhysicistRow>>;
  readonly layout: readonly string[] | null;
  readonly start: readonly number[] | null;
};
