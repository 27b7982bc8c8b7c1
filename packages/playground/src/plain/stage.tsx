import { hasHints, listOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Announcer } from '../components/announcer';
import { Button } from '../components/button';
import { Closing } from '../components/closing';
import { GameStage } from '../components/game-stage';
import { Journal } from '../components/journal';
import { SpeedChoice } from '../components/speed-choice';
import { Stats } from '../components/stats';
import { speedOf, usePlayback } from '../hooks/use-playback';
import { Choices } from './choices';
import type { Chart } from './frame';
import type { PlainRun } from './plain-run';
import { Position } from './position';

/** At the fastest speed, the engine steps for this many milliseconds between two pictures. */
const STRETCH = 50;

/** Any model, played or watched. */
export function PlainStage({ session }: { readonly session: PlainRun }): VNode {
  const { model, frame } = session;
  const { step, turns, summary, picture, isGame } = frame;
  const policies = Object.keys(model.policies);
  const [policy, setPolicy] = useState(policies.includes('best') ? 'best' : policies[0]);
  const playback = usePlayback(
    (speed) => session.advance(speed === Infinity ? STRETCH : 0, policy),
    speedOf(model),
  );
  const byHand: PlainRun['ask'] = (deed) => {
    playback.setPlaying(false);
    return session.ask(deed);
  };
  const canPlayItself = !isGame || policies.length > 0;
  const isOver = summary !== undefined;
  const news = isGame || !picture ? (turns.at(-1) ?? []).map(({ text }) => text) : [picture.title];

  const tools = (
    <>
      {model.undoable && (
        <Button isIdle={step === 0} onPress={() => byHand((engine) => engine.undo())}>
          Undo
        </Button>
      )}
      {hasHints(model) && (
        <Button isIdle={isOver} onPress={() => byHand((engine) => engine.hear('hint'))}>
          Hint
        </Button>
      )}
      {canPlayItself && (
        <Button kind="primary" isIdle={isOver} onPress={() => playback.setPlaying(!playback.isPlaying)}>
          {playback.isPlaying ? 'Pause' : isGame ? 'Show me' : 'Play'}
        </Button>
      )}
      {policies.length > 0 && (
        <label class="speed">
          Policy
          <select value={policy} onInput={(event) => setPolicy(event.currentTarget.value)}>
            {policies.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {!isGame && (
        <Button isIdle={isOver || playback.isPlaying} onPress={() => session.advance(0, policy)}>
          Step
        </Button>
      )}
      {canPlayItself && <SpeedChoice playback={playback} />}
    </>
  );
  const columns = (
    <>
      <div class="column">
        <Position session={session} />
      </div>
      <div class="column">
        {isGame && (summary ? <Closing lines={summary} /> : <Choices frame={frame} ask={byHand} />)}
        {frame.charts.map((chart) => (
          <ChartCard key={chart.title} chart={chart} />
        ))}
        <Journal
          opening={isGame ? [] : frame.introduction}
          turns={turns}
          skipped={step - turns.length}
          describe={({ text }) => text}
        />
      </div>
      <Announcer turn={step} lines={[...news, summary?.[0] ?? '']} isMuted={playback.isPlaying} />
    </>
  );

  if (isGame)
    return (
      <GameStage
        kind="plain"
        goal={frame.introduction}
        figures={frame.figures}
        tools={tools}
        news={turns.at(-1) ?? []}
        advice={frame.answer}
      >
        {columns}
      </GameStage>
    );
  return (
    <div class="stage plain watched">
      <div class="toolbar">
        <div class="row">{tools}</div>
        <Stats of={frame.figures} />
      </div>
      {frame.answer && <p class="notice problem faults">{frame.answer}</p>}
      {columns}
      {summary && <Closing lines={summary} />}
    </div>
  );
}

function ChartCard({ chart: { title, columns, svg } }: { readonly chart: Chart }): VNode {
  return (
    <section class="card chart" aria-label={title}>
      <h2>{title}</h2>
      <img
        class="printed"
        src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
        alt={`A line ${columns.length > 1 ? 'each ' : ''}for ${listOf(columns)}, up to now.`}
      />
    </section>
  );
}
