import type { Action, Metrics, Simulation, TypedEvent } from '@sims/core';
import type { VNode } from 'preact';

/** What can be asked about any run. */
export interface Answers {
  /** The lines that close it. */
  readonly summary: string[];
}

/** A function for each of a board's own questions. Its answers cross threads, so they are plain data. */
export type Solver<Own = Record<string, unknown>> = { readonly [Question in keyof Own]: () => Own[Question] };

/** What a board's stage is given. `Own` are the answers of the board's solver. */
export interface StageProps<
  Game extends Simulation = Simulation,
  Event extends TypedEvent = TypedEvent,
  Own = unknown,
> {
  /** The run. */
  readonly game: Game;
  /** The events of each action of its history. */
  readonly turns: readonly (readonly Event[])[];
  /** How many actions the last move stands for. */
  readonly lastMove: number;
  /** Takes some actions as one move. A game in which the solver has moved is nobody's best result. */
  readonly move: (actions: Iterable<Action>, by?: 'player' | 'solver') => void;
  /** A move that may hold the page for long, such as playing to the end. "Working…" shows if it does. */
  readonly longMove: (actions: Iterable<Action>) => Promise<void>;
  /** Takes back the last move. */
  readonly undo: () => void;
  /** Says that the player has been shown a move, so the game is nobody's best result. `ask('hint')` does so itself. */
  readonly markHelped: () => void;
  /**
   * Asks about this position, in the worker. Gives nothing if the game has moved on before the answer came.
   * `ask('summary')` gives the lines that close the game, and needs no solver.
   */
  readonly ask: <Question extends keyof (Answers & Own)>(
    question: Question,
  ) => Promise<(Answers & Own)[Question] | undefined>;
}

/** How well a game was won. */
export interface Result {
  /** Higher is better. */
  readonly score: number;
  /** A few words: `14 turns`. */
  readonly text: string;
}

/** A look of its own for a model, and for the mods of that model. */
export interface Board {
  /** The model's id. */
  readonly family: string;
  /** In the navigation bar. */
  readonly name?: string;
  /** With `picture`, the address of an image of 480 by 240, its card on the home page. */
  readonly line?: string;
  readonly picture?: string;
  /** A CSS colour. */
  readonly accent?: string;
  /** CSS. */
  readonly styles?: string;
  /** Two or three words on each of the model's presets. A first visit opens the first. Default: `easy`, if there is one. */
  readonly levels?: Readonly<Record<string, string>>;
  /** Draws a run, in Preact, after each move and undo. Default: the stage that is made from the model's `show`. */
  stage?(table: StageProps): VNode;
  /**
   * Gives a function for each question of the stage's `ask`, such as `{ hint: () => searchHint(twin) }`.
   * It is called once for a run, with a twin that is kept at the same position.
   */
  solver?(twin: Simulation): Solver;
  /** The figure to beat on this game's seed, so that wins on different seeds can be compared. It runs beside the solver. */
  par?(twin: Simulation): number | undefined;
  /**
   * `{ score, text }` for a game that was won, where a higher score is better, and nothing for a loss.
   * Default: where the metric `won` is true, the fewer actions the better.
   */
  result?(metrics: Metrics, par?: number): Result | undefined;
}
