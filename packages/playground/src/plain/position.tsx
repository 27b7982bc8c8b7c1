import { formatNumber } from '@sims/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Scroller } from '../components/scroller';
import type { Frame, Picture } from './frame';
import { piecesOf } from './ink-marks';

export function Position({ picture, text }: Pick<Frame, 'picture' | 'text'>): VNode {
  return (
    <>
      {picture && <ScatterPlot picture={picture} />}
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

function ScatterPlot({ picture: { map, title, legend } }: { readonly picture: Picture }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(map, 0, 0), [map]);
  return (
    <figure class="card scatter">
      <canvas
        ref={canvas}
        class="printed"
        width={map.width}
        height={map.height}
        role="img"
        aria-label={`The map. ${title}.`}
      />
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
