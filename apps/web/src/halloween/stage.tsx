import { hintText, messageOf, type Action } from '@sims/core';
import {
  Adviser,
  dangerText,
  halloween,
  homeText,
  introduction,
  planText,
  solve,
  summary,
  type HalloweenEvent,
  type HalloweenSimulation,
} from '@sims/halloween';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Announcer } from '../components/announcer';
import { Button } from '../components/button';
import { Closing } from '../components/closing';
import { Journal } from '../components/journal';
import { SpeedChoice } from '../components/speed-choice';
import { Stats } from '../components/stats';
import { useChanges } from '../hooks/use-changes';
import { usePlayback } from '../hooks/use-playback';
import type { LocalSession } from '../local-session';
import { Inventory } from './inventory';
import { Residents } from './residents';
import { Street } from './street';
import './halloween.css';

export type HalloweenSession = LocalSession<HalloweenSimulation, HalloweenEvent>;

export function HalloweenStage({ session }: { readonly session: HalloweenSession }): VNode {
  useChanges(session);
  const { game, turns } = session;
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
    const found = adviser.hint();
    advise(hintText(found), found.action);
  };

  const showMe = (): void => {
    const solution = solve(view);
    if (solution.verdict !== 'winnable') return advise(planText(view, solution).join(' '));
    plan.current = game.follow(() => solution.plan);
    playback.setPlaying(true);
  };

  const closing = useMemo(() => (game.done ? summary(game) : undefined), [view]);
  const danger = playback.isPlaying ? undefined : dangerText(view);
  const latest = turns.at(-1) ?? [];
  const news = [
    ...latest.map((event) => halloween.describe(event)),
    ...(latest[0]?.type === 'moved' ? homeText(view).slice(0, 1) : []),
    ...(closing ?? (danger ? [danger] : [])),
  ];
  return (
    <div class="stage halloween">
      <div class="toolbar">
        <div class="row">
          <Button isIdle={turns.length === 0} onPress={() => byHand(() => game.undo())}>
            Undo
          </Button>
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
        <Journal opening={introduction()} turns={turns} describe={(event) => halloween.describe(event)} />
      </div>
      <div class="column">
        <Inventory view={view} act={act} danger={danger} hinted={advice?.action} />
        <Residents view={view} />
      </div>
      <Announcer turn={turns.length} lines={news} isMuted={playback.isPlaying} />
    </div>
  );
}
