import { countOf, formatNumber } from '@sims/core';
import {
  dangerText,
  homeText,
  introduction,
  type HalloweenEvent,
  type HalloweenSimulation,
} from '@sims/halloween';
import type { VNode } from 'preact';
import type { Table } from '../../board';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { GameStage, type Sentence } from '../../components/game-stage';
import { Journal } from '../../components/journal';
import { SpeedChoice } from '../../components/speed-choice';
import { useAnswer } from '../../hooks/use-answer';
import { Candy } from './candy';
import { deedOfKey } from './keys';
import { Residents } from './residents';
import { Rest } from './rest';
import type { HalloweenAnswers } from './solver';
import { Street } from './street';
import { useOrders } from './use-orders';

export type HalloweenTable = Table<HalloweenSimulation, HalloweenEvent, HalloweenAnswers>;

const FIRST_WORDS =
  'Pick a home to walk there, and a candy to throw it. Green marks each monster that it turns, and » throws until the home is clear.';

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
        <Street view={view} act={orders.act} />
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

/** The last turn of the last move, and what the player now faces. */
function newsOf({ game, turns, lastMove }: HalloweenTable): Sentence[] {
  const view = game.view();
  const events = turns.at(-1);
  const danger = dangerText(view);
  const told = events?.map((event) => ({ type: event.type, text: game.model.describe(event) }));
  const isWalk = events?.[0]?.type === 'moved';
  return [
    ...(lastMove > 1 && !isWalk ? [{ type: 'tip', text: `After ${countOf(lastMove - 1, 'throw')}:` }] : []),
    ...(told ?? [{ type: 'tip', text: FIRST_WORDS }]),
    ...(isWalk && !danger ? [{ type: 'home', text: homeText(view)[0]! }] : []),
    ...(danger && told ? [{ type: 'danger', text: danger }] : []),
  ];
}
