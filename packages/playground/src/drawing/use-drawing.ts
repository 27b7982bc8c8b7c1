import { useState } from 'preact/hooks';
import { replaced, valueAt } from '../form/param-values';
import type { FormState } from '../form/use-form';
import type { DrawingState } from './drawing';
import { nextName, placesIn } from './places';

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
