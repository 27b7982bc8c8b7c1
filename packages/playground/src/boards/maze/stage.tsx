import { messageOf, summaryOf, type Action } from '@sims/core';
import { Adviser, introduction, type MazeEvent, type MazeSimulation, type Odds } from '@sims/rpsls-maze';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Table } from '../../board';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { Journal } from '../../components/journal';
import { Stats } from '../../components/stats';
import { useAttempt } from '../../hooks/use-attempt';
import { Board } from './board';
import { Choices } from './choices';
import { Duel } from './duel';
import { Habits } from './habits';
import { LOOKS } from './looks';

export type MazeTable = Table<MazeSimulation, MazeEvent>;

export function MazeStage({ game, turns }: MazeTable): VNode {
  const view = game.view();
  const adviser = useMemo(() => new Adviser(game), [game]);
  const [wantsOdds, setWantsOdds] = useState(false);
  const odds = useMemo(
    () => (wantsOdds && !game.done ? oddsOrReason(adviser) : undefined),
    [wantsOdds, view],
  );
  const closing = useMemo(() => (game.done ? summaryOf(game) : undefined), [view]);
  const { moves, duels } = game.metrics();
  const attempt = useAttempt();
  const act = (action: Action): void => void attempt(() => game.step(action));

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || (event.target as Element).closest('.scroller'))
      return;
    const action = game.actions().find((one) => LOOKS[one]!.key === event.key);
    if (event.key.startsWith('Arrow') && !game.done) event.preventDefault();
    if (action !== undefined) act(action);
  };

  return (
    <div class="stage maze" onKeyDown={onKeyDown}>
      <div class="toolbar">
        <Button isOn={wantsOdds} onPress={() => setWantsOdds(!wantsOdds)}>
          Show the odds
        </Button>
        <Stats of={{ Health: Math.max(0, view.hero.health), Moves: moves, Duels: duels }} />
      </div>
      <div class="advice">
        <p role="status">{typeof odds === 'string' && odds}</p>
      </div>
      {closing && <Closing lines={closing} mood={view.outcome === 'won' ? 'good' : 'bad'} />}
      <div class="column">
        <Board view={view} actions={game.actions()} act={act} />
        <Habits view={view} />
      </div>
      <div class="column">
        <Choices
          view={view}
          actions={game.actions()}
          act={act}
          odds={typeof odds === 'string' ? undefined : odds}
        >
          {view.duel && <Duel game={game} turns={turns} />}
        </Choices>
        <Journal
          opening={introduction(game)}
          turns={turns}
          describe={(event) => game.model.describe(event)}
        />
      </div>
      <Announcer
        turn={turns.length}
        lines={[...(turns.at(-1) ?? []).map((event) => game.model.describe(event)), ...(closing ?? [])]}
      />
    </div>
  );
}

function oddsOrReason(adviser: Adviser): Odds | string {
  try {
    return adviser.odds();
  } catch (error) {
    return messageOf(error);
  }
}
