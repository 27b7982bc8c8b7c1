import type { SpecsOf } from '@sims/core/internal';

/** What a game has come to. `maze.metrics` explains each. */
export type MazeMetrics = Readonly<
  { won: boolean } & Record<'health' | 'moves' | 'duels' | 'rounds', number>
>;

export const metrics: SpecsOf<MazeMetrics> = {
  won: { kind: 'boolean', meaning: 'Whether the hero reached the centre' },
  health: { kind: 'number', meaning: "The hero's health; 0 or less after a loss" },
  moves: { kind: 'number', meaning: 'Moves made, the step into the maze too' },
  duels: { kind: 'number', meaning: 'Duels begun, a lost one too' },
  rounds: { kind: 'number', meaning: 'Rounds played, ties too' },
};
