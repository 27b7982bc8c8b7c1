import type { Rectangle } from '@sims/core/internal';
import { createContext } from 'preact';
import type { Drawable } from './drawables';

export interface DrawingState {
  readonly drawables: readonly Drawable[];
  /** The parameter that a drag draws. Without one, a finger on the map scrolls the page. */
  readonly pen: Drawable | undefined;
  readonly takePen: (name: string) => void;
  /** Each starts the run again, and throws if the model refuses the change. */
  readonly draw: (rectangle: Rectangle) => unknown;
  readonly erase: (name: string) => unknown;
  /** Set when a button that had the focus is about to go. The next stage's pens take it. */
  readonly wantsFocus: { current: boolean };
}

/** It is held above the stage, which is made anew after each rectangle. */
export const Drawing = createContext<DrawingState | undefined>(undefined);
