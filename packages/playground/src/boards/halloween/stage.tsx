import { hintText, messageOf, summaryOf, type Action } from '@sims/core';
import {
  Adviser,
  dangerText,
  homeText,
  introduction,
  planText,
  solve,
  type HalloweenEvent,
  type HalloweenSimulation,
} from '@sims/halloween';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Table } from '../../board';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { Journal } from '../../components/journal';
import { SpeedChoice } from '../../components/speed-choice';
import { Stats } from '../../components/stats';
import { usePlayback } from '../../hooks/use-playback';
import { Inventory } from './inventory';
import { Residents } from './residents';
import { Street } from './street';

export type HalloweenTable = Table<HalloweenSimulation, HalloweenEvent>;

export function HalloweenStage({ game, turns }: HalloweenTable): VNode {
  const view = game.view();
  const adviser = useMemo(() => new Adviser(game), [game]);
  // Advice holds only for the position that it was given in.
  const [said, setSaid] = useState<{ about: unknown; text: string; action?: Action }>();
  const advice = said?.about === view ? said : undefined;
  const advise = (text: string, action?: Action): void => setSaid({ about: game.view(), text, action });
  const plan = useRef<Iterator<Action>>(undefined);
  const playback = usePlayback(() => plan.current?.next().done === false && !game.done, 4);

  const byHand = (deed: () => void): void => {
    plan.current = undefined;
    playback.setPlaying(false);
    try {
      deed();
    } catch (error) {
      advise(messageOf(error));
    }
  };
  const act = (...actions: Action[]): void => byHand(() => actions.forEach((action) => game.step(action)));

  const hint = (): void => {
    const found = game.model.show.hint?.(game) ?? adviser.hint();
    advise(hintText(found), found.action);
  };

  const showMe = (): void => {
    // Where a mod is beyond the solver, `best` searches.
    const solution = view.unknownRules ? undefined : solve(view);
    if (solution && solution.verdict !== 'winnable') return advise(planText(view, solution).join(' '));
    plan.current = game.follow(solution ? () => solution.plan : 'best');
    playback.setPlaying(true);
  };

  const closing = useMemo(() => (game.done ? summaryOf(game) : undefined), [view]);
  const danger = playback.isPlaying ? undefined : dangerText(view);
  const latest = turns.at(-1) ?? [];
  const news = [
    ...latest.map((event) => game.model.describe(event)),
    ...(latest[0]?.type === 'moved' ? homeText(view).slice(0, 1) : []),
    ...(closing ?? (danger ? [danger] : [])),
  ];
  return (
    <div class="stage halloween">
      <div class="toolbar">
        <div class="row">
          {game.model.undoable && (
            <Button isIdle={turns.length === 0} onPress={() => byHand(() => game.undo())}>
              Undo
            </Button>
          )}
          <Button isIdle={game.done} onPress={() => byHand(hint)}>
            Hint
          </Button>
          <Button kind="primary" isIdle={game.done} onPress={playback.isPlaying ? () => act() : showMe}>
            {playback.isPlaying ? 'Pause' : 'Show me'}
          </Button>
          <SpeedChoice playback={playback} />
        </div>
        <Stats
          of={{ Health: Math.max(0, view.player.health), 'Monsters left': view.hostiles, Turn: view.turns }}
        />
      </div>
      <div class="advice">
        <p role="status">{advice?.text}</p>
        {advice?.action !== undefined && <Button onPress={() => act(advice.action!)}>Do it</Button>}
      </div>
      {closing && <Closing lines={closing} mood={view.outcome === 'won' ? 'good' : 'bad'} />}
      <div class="column">
        <Street view={view} act={act} />
        <Journal opening={introduction()} turns={turns} describe={(event) => game.model.describe(event)} />
      </div>
      <div class="column">
        <Inventory view={view} act={act} danger={danger} hinted={advice?.action} />
        <Residents view={view} />
      </div>
      <Announcer turn={turns.length} lines={news} isMuted={playback.isPlaying} />
    </div>
  );
}
