import type { Rectangle } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { labelOf } from '../form/label-of';
import { useAttempt } from '../hooks/use-attempt';
import type { Grid } from '../plain/frame';
import type { DrawingState } from './drawing';
import type { Drawn } from './drawables';

type Cell = Pick<Rectangle, 'x' | 'y'>;

interface Props {
  readonly grid: Grid;
  readonly drawn: readonly Drawn[];
  readonly drawing: DrawingState;
}

const percent = (share: number): string => `${100 * share}%`;

/** Lies over a map, outlines the rectangles of its parameters, and takes a drag for a new one. The form does the same by keyboard. */
export function Sketch({ grid: { columns, rows, box }, drawn, drawing }: Props): VNode {
  const [drag, setDrag] = useState<{ from: Cell; to: Cell }>();
  const attempt = useAttempt();

  const cellAt = (event: PointerEvent): Cell => {
    const { left, bottom, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const cell = (share: number, cells: number): number =>
      Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
    return {
      x: cell((event.clientX - left) / width, columns),
      y: cell((bottom - event.clientY) / height, rows),
    };
  };
  const begin = (event: PointerEvent): void => {
    if (!drawing.pen || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ from: cellAt(event), to: cellAt(event) });
  };
  const finish = (event: PointerEvent): void => {
    setDrag(undefined);
    if (drag) void attempt(() => drawing.draw(between(drag.from, cellAt(event))));
  };
  const styleOf = ({ x, y, width, height }: Rectangle): Record<string, string> => ({
    left: percent(x / columns),
    bottom: percent(y / rows),
    width: percent(width / columns),
    height: percent(height / rows),
  });

  return (
    <div
      class="sketch"
      aria-hidden="true"
      data-has-pen={drawing.pen !== undefined}
      style={Object.fromEntries(Object.entries(box).map(([side, share]) => [side, percent(share)]))}
      onPointerDown={begin}
      onPointerMove={(event) => drag && setDrag({ ...drag, to: cellAt(event) })}
      onPointerUp={finish}
      onPointerCancel={() => setDrag(undefined)}
    >
      {drawn.map(({ name, rectangle }) => (
        <i key={name} style={styleOf(rectangle)}>
          <small>{labelOf(name.split('.').at(-1)!)}</small>
        </i>
      ))}
      {drag && <i class="dragged" style={styleOf(between(drag.from, drag.to))} />}
    </div>
  );
}

function between(one: Cell, other: Cell): Rectangle {
  return {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + 1,
    height: Math.abs(one.y - other.y) + 1,
  };
}
