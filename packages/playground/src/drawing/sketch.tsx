import type { Rectangle } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { labelOf } from '../form/label-of';
import { useAttempt } from '../hooks/use-attempt';
import type { Grid } from '../plain/frame';
import { draggedCells, type Point } from './dragged-cells';
import type { DrawingState } from './drawing';
import type { Drawn } from './drawables';

interface Props {
  readonly grid: Grid;
  readonly drawn: readonly Drawn[];
  readonly drawing: DrawingState;
}

const percent = (share: number): string => `${100 * share}%`;

/** Lies over a map, outlines the rectangles of its parameters, and takes a drag for a new one. The form does the same by keyboard. */
export function Sketch({ grid: { columns, rows, box }, drawn, drawing }: Props): VNode {
  const [drag, setDrag] = useState<{ from: Point; to: Point }>();
  const cells = useRef<HTMLDivElement>(null);
  const attempt = useAttempt();

  /** From the map's lower left corner, which stays true if the page scrolls. */
  const pointAt = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, bottom } = cells.current!.getBoundingClientRect();
    return { x: clientX - left, y: bottom - clientY };
  };
  const rectangleOf = (from: Point, to: Point): Rectangle | undefined =>
    draggedCells(from, to, cells.current!.getBoundingClientRect(), { columns, rows });
  const begin = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ from: pointAt(event), to: pointAt(event) });
  };
  const finish = (event: PointerEvent): void => {
    setDrag(undefined);
    const rectangle = drag && event.isPrimary && rectangleOf(drag.from, pointAt(event));
    if (rectangle) void attempt(() => drawing.draw(rectangle));
  };
  const styleOf = ({ x, y, width, height }: Rectangle): Record<string, string> => ({
    left: percent(x / columns),
    bottom: percent(y / rows),
    width: percent(width / columns),
    height: percent(height / rows),
  });

  const dragged = drag && rectangleOf(drag.from, drag.to);

  return (
    <>
      <div
        ref={cells}
        class="sketch"
        aria-hidden="true"
        style={Object.fromEntries(Object.entries(box).map(([side, share]) => [side, percent(share)]))}
      >
        {drawn.map(({ name, rectangle }) => (
          <i key={name} style={styleOf(rectangle)}>
            <small>{labelOf(name.split('.').at(-1)!)}</small>
          </i>
        ))}
        {dragged && <i class="dragged" style={styleOf(dragged)} />}
      </div>
      {drawing.pen && (
        <div
          class="pen-surface"
          onPointerDown={begin}
          onPointerMove={(event) => drag && event.isPrimary && setDrag({ ...drag, to: pointAt(event) })}
          // Otherwise Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
          onTouchMove={(event) => event.preventDefault()}
          onPointerUp={finish}
          onPointerCancel={() => setDrag(undefined)}
        />
      )}
    </>
  );
}
