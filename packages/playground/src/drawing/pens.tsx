import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { labelOf } from '../form/label-of';
import type { DrawingState } from './drawing';

interface Props {
  /** The dotted names of the rectangles that can be erased. */
  readonly erasable: readonly string[];
  readonly drawing: DrawingState;
}

export function Pens({ erasable, drawing }: Props): VNode {
  const { drawables, pen, takePen, erase, wantsFocus } = drawing;
  const choice = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (wantsFocus.current) choice.current?.focus({ preventScroll: true });
    wantsFocus.current = false;
  }, []);
  return (
    <div class="row pens">
      <label>
        Draw
        <select ref={choice} value={pen?.name ?? ''} onInput={(event) => takePen(event.currentTarget.value)}>
          <option value="">Nothing</option>
          {drawables.map(({ name }) => (
            <option key={name} value={name}>
              {labelOf(name)}
            </option>
          ))}
        </select>
      </label>
      {pen && <small>Drag over the map. The run starts again.</small>}
      {erasable.map((name) => (
        <Button key={name} onPress={() => erase(name)}>
          Erase {labelOf(name).toLowerCase()}
        </Button>
      ))}
    </div>
  );
}
