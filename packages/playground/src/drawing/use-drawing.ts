import type { Rectangle } from '@sims/core';
import { createContext } from 'preact';
import { useState } from 'preact/hooks';
import { replaced, valueAt } from '../form/param-values';
import type { FormState } from '../form/use-form';
import { nextName, placesIn, type Place } from './places';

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

export function useDrawing(form: FormState, restart: (params: unknown) => unknown): DrawingState {
  const { schema } = form;
  const [penName, takePen] = useState('');
  const places = placesIn(schema.spec);
  const pen = places.find(({ name }) => name === penName);
  const change = (values: (params: unknown) => Record<string, unknown>): unknown => {
    const params = form.settle();
    return params !== undefined && restart(replaced(schema, params, values(params)));
  };
  return {
    places,
    pen,
    takePen,
    draw: (rectangle) =>
      change((params) => {
        const name = nextName(pen!, params);
        return { [name]: { ...(valueAt(params, name) as object | undefined), ...rectangle } };
      }),
    erase: (name) => change(() => ({ [name]: undefined })),
  };
}
