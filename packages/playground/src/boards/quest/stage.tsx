import { NEXT } from '@sims/core';
import { summaryOf } from '@sims/core/internal';
import type { RpgEvent } from '@sims/rpg-party';
import { introduction, leaveToAuto, march } from '@sims/rpg-party/internal';
import type { VNode } from 'preact';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { GameStage } from '../../components/game-stage';
import { EventLog } from '../../components/event-log';
import { modStatsOf } from '../../plain/stats-of';
import { Side } from './side';
import type { QuestProps } from './props';
import { TurnCard } from './turn-card';
import { useControls } from './use-controls';

const AIM = 'Bring them all home alive.';
const FIRST_WORDS = 'March until there is a battle. Then pick what to do, and tap whom to do it to.';

export function QuestStage({ game, turns, lastMove, move, longMove, markHelped }: QuestProps): VNode {
  const view = game.view();
  const { hour, hours, party, battle, turn } = view;
  const controls = useControls({ game, move, markHelped });
  const describe = (event: RpgEvent): string => game.model.describe(event);
  const latest = turns.slice(turns.length - lastMove).flat();
  const news = latest.map((event) => ({ type: event.type, text: describe(event) }));
  const closing = game.done ? summaryOf(game) : undefined;
  const { survivors, coinsHeld } = game.metrics();

  return (
    <GameStage
      kind="quest"
      goal={[introduction(game)[0]!, AIM]}
      stats={{
        Hour: `${hour} of ${hours}`,
        Round: battle?.round ?? '–',
        Alive: `${survivors} of ${party.length}`,
        Coins: coinsHeld,
        ...modStatsOf(game),
      }}
      news={turns.length > 0 ? news : [{ type: 'tip', text: FIRST_WORDS }]}
      readFrom={news.length - (turns.at(-1)?.length ?? 0)}
      advice={controls.hint?.reason}
      tools={
        <>
          <Button isDisabled={!turn} onPress={controls.askForHint}>
            Hint
          </Button>
          <Button
            kind={controls.hint?.action === 'auto' ? 'hinted' : undefined}
            isDisabled={!turn}
            onPress={() => move(['auto'])}
          >
            Auto
          </Button>
          <Button isDisabled={!turn} onPress={() => longMove(leaveToAuto(game, 'round'))}>
            Auto round
          </Button>
          <Button isDisabled={!turn} onPress={() => longMove(leaveToAuto(game, 'battle'))}>
            Auto battle
          </Button>
        </>
      }
    >
      <div class="column">
        {turn && <TurnCard view={view} turn={turn} controls={controls} />}
        {battle && <Side title="The monsters" fighters={battle.monsters} view={view} controls={controls} />}
        {!turn && !closing && (
          <section class="card row" aria-label="Your choices">
            <Button kind="primary" onPress={() => longMove(march(game))}>
              March to the next battle
            </Button>
            <Button onPress={() => move([NEXT])}>One hour</Button>
          </section>
        )}
        {closing && <Closing lines={closing} mood={view.outcome === 'survived' ? 'good' : 'bad'} />}
      </div>
      <div class="column">
        <Side title="The party" fighters={party} view={view} controls={controls} />
        <EventLog turns={turns} describe={describe} />
      </div>
      <Announcer turn={turns.length} lines={[...news.map(({ text }) => text), closing?.[0] ?? '']} />
    </GameStage>
  );
}
