import type { Action } from '@sims/core';
import type { MazeEvent } from '@sims/rpsls-maze';
import { introduction } from '@sims/rpsls-maze/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { GameStage } from '../../components/game-stage';
import { EventLog } from '../../components/event-log';
import { useAnswer } from '../../hooks/use-answer';
import { useAttempt } from '../../hooks/use-attempt';
import { modStatsOf } from '../../plain/stats-of';
import { Gestures, Ways } from './choices';
import { Duel } from './duel';
import { Habits } from './habits';
import { LOOKS } from './looks';
import { MazeGrid } from './maze-grid';
import type { MazeProps } from './props';

const FIRST_WORDS = 'Pick a way into the maze. In a duel, pick a gesture to throw.';
const KEYS = 'Keys: the arrows move, and 1 to 5 throw.';
const ABOUT_ODDS = 'Each figure is your chance of reaching the centre, with best play after that choice.';

export function MazeStage({ game, turns, move, ask, markHelped }: MazeProps): VNode {
  const view = game.view();
  const actions = game.actions();
  const { moves, duels } = game.metrics();
  const [wantsOdds, setWantsOdds] = useState(false);
  const odds = useAnswer(view, wantsOdds && !game.done && (() => ask('odds')));
  const closing = useAnswer(view, game.done && (() => ask('summary')));
  const toggleOdds = (): void => {
    markHelped();
    setWantsOdds(!wantsOdds);
  };
  const attempt = useAttempt();
  const act = (action: Action): void => void attempt(() => move([action]));
  const describe = (event: MazeEvent): string => game.model.describe(event);
  const news = turns.at(-1)?.map((event) => ({ type: event.type, text: describe(event) }));
  const choices = { view, actions, act, odds: typeof odds === 'string' ? undefined : odds };

  const keyMap = ({ key }: KeyboardEvent): (() => void) | undefined => {
    const action = game.actions().find((one) => LOOKS[one]!.key === key);
    if (action !== undefined) return () => act(action);
    // An arrow that leads nowhere must not scroll the maze away.
    return key.startsWith('Arrow') && !game.done ? () => undefined : undefined;
  };

  return (
    <GameStage
      kind="maze"
      goal={introduction(game)}
      stats={{ Health: Math.max(0, view.hero.health), Moves: moves, Duels: duels, ...modStatsOf(game) }}
      news={news ?? [{ type: 'tip', text: FIRST_WORDS }]}
      advice={typeof odds === 'string' ? odds : undefined}
      keyMap={keyMap}
      tools={
        <Button isOn={wantsOdds} title={ABOUT_ODDS} onPress={toggleOdds}>
          Show the odds
        </Button>
      }
    >
      <div class="column">
        <MazeGrid view={view} actions={actions} act={act} />
        <EventLog turns={turns} describe={describe} />
      </div>
      <div class="column">
        {view.outcome !== 'won' && (
          <section class="card choices-card" aria-label="Your choices">
            <Duel view={view} turns={turns} />
            {!closing && <Gestures {...choices} />}
            {wantsOdds && !closing && <small>{ABOUT_ODDS}</small>}
          </section>
        )}
        {!closing && <Ways {...choices} />}
        {!closing && <small class="keys">{KEYS}</small>}
        {closing && <Closing lines={closing} mood={view.outcome === 'won' ? 'good' : 'bad'} />}
        <Habits view={view} />
      </div>
      <Announcer turn={turns.length} lines={[...(news ?? []).map(({ text }) => text), ...(closing ?? [])]} />
    </GameStage>
  );
}
