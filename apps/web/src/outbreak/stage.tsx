import { formatNumber } from '@sims/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Announcer } from '../components/announcer';
import { Button } from '../components/button';
import { Closing } from '../components/closing';
import { Scroller } from '../components/scroller';
import { SpeedChoice } from '../components/speed-choice';
import { Stats } from '../components/stats';
import { useChanges } from '../hooks/use-changes';
import { usePlayback } from '../hooks/use-playback';
import type { Frame } from './frame';
import type { OutbreakSession } from './session';
import './outbreak.css';

/** At the fastest speed, the worker steps for this many milliseconds between two pictures. */
const STRETCH = 50;

export function OutbreakStage({ session }: { readonly session: OutbreakSession }): VNode {
  useChanges(session);
  const { frame } = session;
  const isOver = frame.summary !== undefined;
  const playback = usePlayback(async (speed) => {
    await session.advance(speed === Infinity ? STRETCH : 0);
    return session.frame.summary === undefined;
  }, 4);
  const [humans, zombies] = frame.legend;

  return (
    <div class="stage outbreak">
      <div class="toolbar">
        <div class="row">
          <Button kind="primary" isIdle={isOver} onPress={() => playback.setPlaying(!playback.isPlaying)}>
            {playback.isPlaying ? 'Pause' : 'Play'}
          </Button>
          <Button isIdle={isOver || playback.isPlaying} onPress={() => void session.advance()}>
            Step
          </Button>
          <SpeedChoice playback={playback} />
        </div>
        <Stats
          of={{
            Timestep: `${formatNumber(frame.timestep)} of ${formatNumber(frame.timesteps)}`,
            Humans: humans!.count,
            Zombies: zombies!.count,
          }}
        />
      </div>
      <ScatterPlot frame={frame} />
      <div class="column">
        <section class="card" aria-labelledby="populations">
          <h2 id="populations">Populations</h2>
          <img
            class="printed"
            src={`data:image/svg+xml,${encodeURIComponent(frame.chart)}`}
            alt={`A line each for humans and zombies, up to now. ${frame.title}.`}
          />
        </section>
        <Interactions frame={frame} />
      </div>
      {frame.summary && <Closing lines={frame.summary} />}
      <Announcer
        turn={frame.timestep}
        lines={[frame.summary?.[0] ?? frame.title]}
        isMuted={playback.isPlaying}
      />
    </div>
  );
}

function ScatterPlot({ frame: { map, title, legend } }: { readonly frame: Frame }): VNode {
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
        {legend.map(({ label, shape, color, count }) => (
          <span key={label}>
            <i class={`marker printed ${shape}`} style={{ background: color }} />
            {label} <b>{formatNumber(count)}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function Interactions({ frame }: { readonly frame: Frame }): VNode {
  const { interactions, interactionCount, introduction, timestep } = frame;
  const unlisted = interactionCount - interactions.length;
  return (
    <section class="card journal-card" aria-labelledby="interactions">
      <h2 id="interactions">This timestep</h2>
      <Scroller label="Interactions" kind="journal">
        {interactionCount === 0 && <p>{timestep === 0 ? introduction.join(' ') : 'Nobody meets anybody.'}</p>}
        {interactions.map(({ type, sentence }) => (
          <p class={type}>{sentence}</p>
        ))}
        {unlisted > 0 && <p>… and {formatNumber(unlisted)} more.</p>}
      </Scroller>
    </section>
  );
}
