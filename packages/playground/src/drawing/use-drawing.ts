import type { Rectangle } from '@sims/core/internal';
import { useState } from 'preact/hooks';
import { replaced, valueAt } from '../form/param-values';
import type { FormState } from '../form/use-form';
import type { DrawingState } from './drawing';
import { nextName, drawablesIn } from './drawables';

export function useDrawing(form: FormState, restart: (params: unknown) => unknown): DrawingState {
  const { schema } = form;
  const [penName, takePen] = useState('');
  const drawables = drawablesIn(schema.spec);
  const pen = drawables.find(({ name }) => name === penName);
  const draw = (rectangle: Rectangle): unknown => {
    const params = form.validate();
    if (params === undefined || !pen) return undefined;
    const name = nextName(pen, params);
    const otherFields = valueAt(params, name) as object | undefined;
    return restart(replaced(schema, params, { [name]: { ...otherFields, ...rectangle } }));
  };
  const erase = (name: string): unknown => {
    const params = form.validate();
    if (params === undefined) return undefined;
    return restart(replaced(schema, params, { [name]: undefined }));
  };
  return { drawables, pen, takePen, draw, erase };
}
