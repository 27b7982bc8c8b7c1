import { defaultPolicy, hasHints, listOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Announcer } from '../components/announcer';
import { Button } from '../components/button';
import { Closing } from '../components/closing';
import { Cover } from '../components/cover';
import { GameStage } from '../components/game-stage';
import { EventLog } from '../components/event-log';
import { SpeedChoice } from '../components/speed-choice';
import { Stats } from '../components/stats';
import { useOpponent } from '../hooks/use-opponent';
import { speedOf, usePlayback } from '../hooks/use-playback';
import { useSetting } from '../hooks/use-setting';
import { Choices } from './choices';
import type { Chart } from './frame';
import { Position } from './position';
import type { PlainProps } from './props';

/** At the fastest speed, the worker steps for this long between two frames. */
const FRAME_MS = 50;

/** Any model, played or watched. */
export function PlainStage({ model, params, frame, send, autoplay }: PlainProps): VNode {
  const { turns, summary, picture, isGame, hasPerson, turn } = frame;
  const { coveredFor } = turn;
  const step = frame.progress.count;
  const policies = Object.keys(model.policies);
  const [policy, setPolicy] = useSetting(
    'policy',
    policies.find((name) => name === defaultPolicy(model)) ?? policies[0],
  );
  const playback = usePlayback(
    (speed) => autoplay(policy, speed === Infinity ? FRAME_MS : 0),
    speedOf(model),
  );
  const pauseAndSend: PlainProps['send'] = (call) => {
    playback.setPlaying(false);
    return send(call);
  };
  useOpponent(turn, frame.progress.actions, () => send((backend) => backend.playOpponent()));
  const canPlayItself = !isGame || policies.length > 0;
  const playLabel = hasPerson ? 'Show me' : 'Play';
  const isOver = summary !== undefined;
  const news = isGame || !picture ? (turns.at(-1) ?? []).map(({ text }) => text) : [picture.title];

  // Many watched models have no events. Once one has told something, its card stays through the quiet turns.
  const hasStory = useRef(isGame);
  hasStory.current ||= frame.introduction.length > 0 || turns.some((events) => events.length > 0);

  const tools = (
    <>
      {model.undoable && (
        <Button
          isDisabled={step === 0 || coveredFor !== undefined}
          onPress={() => pauseAndSend((backend) => backend.undo())}
        >
          Undo
        </Button>
      )}
      {hasHints(model) && hasPerson && (
        <Button
          isDisabled={isOver || turn.isOpponents || coveredFor !== undefined}
          onPress={() => pauseAndSend((backend) => backend.command('hint'))}
        >
          Hint
        </Button>
      )}
      {canPlayItself && (
        <Button kind="primary" isDisabled={isOver} onPress={() => playback.setPlaying(!playback.isPlaying)}>
          {playback.isPlaying ? 'Pause' : playLabel}
        </Button>
      )}
      {policies.length > 0 && hasPerson && (
        <label class="speed">
          Policy
          <select value={policy} onInput={(event) => setPolicy(event.currentTarget.value)}>
            {policies.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {!hasPerson && (
        <Button
          isDisabled={isOver || playback.isPlaying}
          onPress={() => send((backend) => backend.autoplay(policy, 0))}
        >
          Step
        </Button>
      )}
      {canPlayItself && <SpeedChoice playback={playback} />}
    </>
  );
  const columns = (
    <>
      <div class="column">
        {coveredFor !== undefined && (
          <Cover player={coveredFor} onUncover={() => send((backend) => backend.uncover())} />
        )}
        <Position model={model} params={params} frame={frame} send={send} />
      </div>
      <div class="column">
        {isGame && summary && <Closing lines={summary} />}
        {hasPerson && !isOver && coveredFor === undefined && <Choices frame={frame} send={pauseAndSend} />}
        {frame.charts.map((chart) => (
          <ChartCard key={chart.title} chart={chart} />
        ))}
        {hasStory.current && (
          <EventLog
            opening={isGame ? [] : frame.introduction}
            turns={turns}
            skipped={step - turns.length}
            describe={({ text }) => text}
          />
        )}
      </div>
      <Announcer turn={step} lines={[...news, summary?.[0] ?? '']} isMuted={playback.isPlaying} />
    </>
  );

  if (isGame)
    return (
      <GameStage
        kind="plain"
        goal={frame.introduction}
        stats={frame.stats}
        tools={tools}
        news={turns.at(-1) ?? []}
        advice={frame.reply}
      >
        {columns}
      </GameStage>
    );
  return (
    <div class="stage plain watched">
      <div class="toolbar">
        <div class="row">{tools}</div>
        <Stats of={frame.stats} />
      </div>
      {frame.reply && <p class="notice problem faults">{frame.reply}</p>}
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
