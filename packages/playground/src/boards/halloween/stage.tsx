import { formatNumber } from '@sims/core/internal';
import { introduction } from '@sims/halloween/internal';
import type { VNode } from 'preact';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { GameStage } from '../../components/game-stage';
import { EventLog } from '../../components/event-log';
import { SpeedChoice } from '../../components/speed-choice';
import { useAnswer } from '../../hooks/use-answer';
import { modStatsOf } from '../../plain/stats-of';
import { Candy } from './candy';
import { handlerOfKey, keysText } from './keys';
import { newsOf } from './news';
import { Residents } from './residents';
import { Rest } from './rest';
import { Street } from './street';
import type { HalloweenProps } from './props';
import { useControls } from './use-controls';

export function HalloweenStage(props: HalloweenProps): VNode {
  const { game, turns, ask } = props;
  const view = game.view();
  const { player, maxHealth } = view;
  const controls = useControls(props);
  const { advice, playback } = controls;
  const closing = useAnswer(view, game.done && (() => ask('summary')));
  const mood = view.outcome === 'won' ? 'good' : 'bad';
  const news = newsOf(props);

  const stats = {
    Health:
      formatNumber(Math.max(0, player.health)) + (maxHealth === null ? '' : `/${formatNumber(maxHealth)}`),
    Attack: player.attack,
    'Monsters left': view.hostiles,
    Turn: view.turns,
    ...modStatsOf(game),
  };
  const tools = (
    <>
      {game.model.undoable && (
        <Button isDisabled={turns.length === 0} onPress={controls.undo}>
          Undo
        </Button>
      )}
      <Button isDisabled={game.done} onPress={controls.hint}>
        Hint
      </Button>
      <Button isDisabled={advice?.action === undefined} onPress={() => controls.move([advice!.action!])}>
        Do it
      </Button>
      <Button kind="playback" isDisabled={game.done} onPress={() => playback.setPlaying(!playback.isPlaying)}>
        {playback.isPlaying ? 'Pause' : 'Show me'}
      </Button>
      <SpeedChoice playback={playback} />
    </>
  );

  return (
    <GameStage
      kind="halloween"
      goal={introduction()}
      stats={stats}
      tools={tools}
      news={news}
      advice={advice?.text}
      keyMap={(event) => handlerOfKey(event, game, controls)}
    >
      <div class="column">
        <Street view={view} move={controls.move} keys={keysText(game.model.undoable)} />
        <Residents view={view} />
        <EventLog turns={turns} describe={(event) => game.model.describe(event)} />
      </div>
      <div class="column">
        {closing ? (
          <Closing lines={closing} mood={mood} />
        ) : (
          <section class="card throws-card" aria-label="Throw candy">
            <Candy view={view} controls={controls} />
            <Rest view={view} controls={controls} />
          </section>
        )}
      </div>
      <Announcer
        turn={turns.length}
        lines={[...news.map(({ text }) => text), ...(closing ?? [])]}
        isMuted={playback.isPlaying}
      />
    </GameStage>
  );
}
