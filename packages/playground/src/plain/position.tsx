import { formatNumber } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Scroller } from '../components/scroller';
import { Drawing } from '../drawing/drawing';
import { Pens } from '../drawing/pens';
import { drawnIn } from '../drawing/drawables';
import { Sketch } from '../drawing/sketch';
import { valueAt } from '../form/param-values';
import type { Picture } from './frame';
import { piecesOf } from './ink-marks';
import type { PlainProps } from './props';

type Props = Pick<PlainProps, 'model' | 'params' | 'frame'>;

export function Position({ model, params, frame }: Props): VNode {
  const { picture, text } = frame;
  return (
    <>
      {picture && <ScatterPlot picture={picture} model={model} params={params} />}
      {text.length > 0 && (
        <div class="card">
          <Scroller label="The position" kind="position">
            <pre>
              {piecesOf(text.join('\n')).map((piece) => (
                <span data-type={piece.ink}>{piece.text}</span>
              ))}
            </pre>
          </Scroller>
        </div>
      )}
    </>
  );
}

function ScatterPlot({
  picture,
  model,
  params,
}: Omit<Props, 'frame'> & { readonly picture: Picture }): VNode {
  const { map, grid, title, legend } = picture;
  const schema = model.params;
  const drawing = useContext(Drawing)!;
  const drawn = drawnIn(schema, params);
  const erasable = drawn.map(({ name }) => name).filter((name) => !valueAt(schema.defaults, name));
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(map, 0, 0), [map]);
  return (
    <figure class="card scatter">
      <div class="map" style={{ '--shape': String(map.width / map.height) }}>
        <canvas
          ref={canvas}
          class="printed"
          width={map.width}
          height={map.height}
          role="img"
          aria-label={`The map. ${title}.`}
        />
        <Sketch grid={grid} drawn={drawn} drawing={drawing} />
      </div>
      {drawing.drawables.length > 0 && <Pens erasable={erasable} drawing={drawing} />}
      <figcaption>
        {legend.map(({ label, shape = '', color, count }) => (
          <span key={label}>
            <i class={`marker printed ${shape}`} style={{ backgroundColor: color }} />
            {label} {count !== undefined && <b>{formatNumber(count)}</b>}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
