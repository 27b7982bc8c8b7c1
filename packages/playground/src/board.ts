import type { Simulation, TypedEvent } from '@sims/core';
import type { VNode } from 'preact';

/** A run on a board. */
export interface Table<Game extends Simulation = Simulation, Event extends TypedEvent = TypedEvent> {
  readonly game: Game;
  /** The events of each action of its history. */
  readonly turns: readonly (readonly Event[])[];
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
  /** Draws a run, in Preact, after each step and undo. Default: the stage that is made from the model's `show`. */
  stage?(table: Table): VNode;
}
