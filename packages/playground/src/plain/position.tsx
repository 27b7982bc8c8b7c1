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
import { Legend } from './legend';
import { AgentFields, AgentRings } from './picked-agents';
import type { PlainProps } from './props';

type Props = Pick<PlainProps, 'model' | 'params' | 'frame' | 'send'>;

export function Position(props: Props): VNode {
  const { picture, text } = props.frame;
  return (
    <>
      {picture && <ScatterPlot {...props} picture={picture} />}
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
  frame: { picked },
  send,
}: Props & { readonly picture: Picture }): VNode {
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
        {picked && !drawing.pen && <AgentRings grid={grid} picked={picked} send={send} />}
      </div>
      {picked && <AgentFields picked={picked} />}
      {drawing.drawables.length > 0 && <Pens erasable={erasable} drawing={drawing} />}
      <Legend keys={legend} />
    </figure>
  );
}
