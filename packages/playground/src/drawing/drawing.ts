import type { Rectangle } from '@sims/core/internal';
import { createContext } from 'preact';
import type { Place } from './places';

export interface DrawingState {
  readonly places: readonly Place[];
  /** The place that a drag draws. Without one, a finger on the map scrolls the page. */
  readonly pen: Place | undefined;
  readonly takePen: (name: string) => void;
  /** Each starts the run again, and throws if the model refuses the change. */
  readonly draw: (rectangle: Rectangle) => unknown;
  readonly erase: (name: string) => unknown;
}

/** It is held above the stage, which is made anew after each rectangle. */
export const Drawing = createContext<DrawingState | undefined>(undefined);
