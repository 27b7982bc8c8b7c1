import type { Action, Metrics } from '@sims/core';
import type { SceneKey } from '@sims/plot/internal';
import type { Sentence } from '../components/game-stage';
import type { Progress } from '../session/session';
import type { Turn } from '../session/sides';
import type { Picked } from './agent-picker';

/** All that the page shows of one position. Its size does not grow with the world. */
export interface Frame {
  readonly progress: Progress;
  /** Whether it has a player, or is only watched. */
  readonly isGame: boolean;
  /** Whether it is a game, and not every side of it is played by a policy. */
  readonly hasPerson: boolean;
  readonly turn: Turn;
  /** None unless a person is to move, and has the screen. */
  readonly actions: readonly Action[];
  readonly stats: Readonly<Record<string, string>>;
  readonly picture: Picture | undefined;
  /** Only where the model has a picture and `show.agents`. */
  readonly picked: Picked | undefined;
  /** With the marks of `paint`. */
  readonly text: readonly string[];
  readonly charts: readonly Chart[];
  readonly introduction: readonly string[];
  /** The latest turns. */
  readonly turns: readonly (readonly Sentence[])[];
  /** What was said to the last command: a hint, say, or why it was refused. */
  readonly reply: string;
  /** Once the run has ended. */
  readonly summary: readonly string[] | undefined;
  readonly finalMetrics: Metrics | undefined;
}

/** The cells of a picture's map. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Where they lie, in shares of the picture's width and height. */
  readonly box: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
}

export interface Picture {
  readonly title: string;
  readonly map: ImageBitmap;
  readonly grid: Grid;
  readonly legend: readonly SceneKey[];
}

export interface Chart {
  readonly title: string;
  readonly columns: readonly string[];
  readonly svg: string;
}
