import { formatNumber } from '@sims/core/internal';
import { introduction } from '@sims/halloween/internal';
import type { VNode } from 'preact';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { GameStage } from '../../components/game-stage';
import { Journal } from '../../components/journal';
import { SpeedChoice } from '../../components/speed-choice';
import { useAnswer } from '../../hooks/use-answer';
import { Candy } from './candy';
import { deedOfKey, keysText } from './keys';
import { newsOf } from './news';
import { Residents } from './residents';
import { Rest } from './rest';
import { Street } from './street';
import type { HalloweenTable } from './table';
import { useOrders } from './use-orders';

export function HalloweenStage(table: HalloweenTable): VNode {
  const { game, turns, ask } = table;
  const view = game.view();
  const { player, maxHealth } = view;
  const orders = useOrders(table);
  const { advice, playback } = orders;
  const closing = useAnswer(view, game.done && (() => ask('summary')));
  const news = newsOf(table);

  const figures = {
    Health:
      formatNumber(Math.max(0, player.health)) + (maxHealth === null ? '' : `/${formatNumber(maxHealth)}`),
    Attack: player.attack,
    'Monsters left': view.hostiles,
    Turn: view.turns,
  };
  const tools = (
    <>
      {game.model.undoable && (
        <Button isIdle={turns.length === 0} onPress={orders.undo}>
          Undo
        </Button>
      )}
      <Button isIdle={game.done} onPress={orders.hint}>
        Hint
      </Button>
      <Button isIdle={advice?.action === undefined} onPress={() => orders.act([advice!.action!])}>
        Do it
      </Button>
      <Button kind="playback" isIdle={game.done} onPress={() => playback.setPlaying(!playback.isPlaying)}>
        {playback.isPlaying ? 'Pause' : 'Show me'}
      </Button>
      <SpeedChoice playback={playback} />
    </>
  );

  return (
    <GameStage
      kind="halloween"
      goal={introduction()}
      figures={figures}
      tools={tools}
      news={news}
      advice={advice?.text}
      onKey={(event) => deedOfKey(event, game, orders)}
    >
      <div class="column">
        <Street view={view} act={orders.act} keys={keysText(game.model.undoable)} />
        <Residents view={view} />
        <Journal turns={turns} describe={(event) => game.model.describe(event)} />
      </div>
      <div class="column">
        {closing ? (
          <Closing lines={closing} mood={view.outcome === 'won' ? 'good' : 'bad'} />
        ) : (
          <section class="card throws-card" aria-label="Throw candy">
            <Candy view={view} orders={orders} />
            <Rest view={view} orders={orders} />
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
