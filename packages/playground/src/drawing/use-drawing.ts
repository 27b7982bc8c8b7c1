import type { Rectangle } from '@sims/core/internal';
import { useRef, useState } from 'preact/hooks';
import type { Form } from '../form/form';
import { valueAt, without, withValue } from '../form/param-values';
import type { DrawingState } from './drawing';
import { nextName, drawablesIn } from './drawables';

export function useDrawing(form: Form): DrawingState {
  const [penName, takePen] = useState('');
  const wantsFocus = useRef(false);
  const drawables = drawablesIn(form.schema.spec);
  const pen = drawables.find(({ name }) => name === penName);
  const draw = (rectangle: Rectangle): unknown => {
    if (!pen) return undefined;
    const name = nextName(pen, [form.draft, form.runningParams]);
    return form.apply((values) => {
      const otherFields = valueAt(values, name) as object | undefined;
      return withValue(values, name, { ...otherFields, ...rectangle });
    });
  };
  const erase = (name: string): unknown => {
    const restarted = form.apply((values) => without(values, name));
    wantsFocus.current = true;
    return restarted;
  };
  return { drawables, pen, takePen, draw, erase, wantsFocus };
}
