import { NEXT, type Action } from '@sims/core';
import { summaryOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Announcer } from '../../components/announcer';
import { Button } from '../../components/button';
import { Closing } from '../../components/closing';
import { SpeedChoice } from '../../components/speed-choice';
import { Stats } from '../../components/stats';
import { usePlayback } from '../../hooks/use-playback';
import { modStatsOf } from '../../plain/stats-of';
import { Fighters } from './fighters';
import { Story } from './story';
import type { AdventureProps } from './props';

const STEPS_A_SECOND = 1;

export function AdventureStage({ game, turns, move, longMove }: AdventureProps): VNode {
  const { hour, hours, party, battle, outcome } = game.view();
  const { survivors, coinsHeld } = game.metrics();
  const playback = usePlayback(() => {
    if (!game.done) move([NEXT]);
    return !game.done;
  }, STEPS_A_SECOND);
  const closing = game.done ? summaryOf(game) : undefined;
  const isBusy = game.done || playback.isPlaying;
  const [lastHour, setLastHour] = useState<{ from: number; to: number }>();

  function* oneHour(): Generator<Action> {
    const from = turns.length;
    do yield NEXT;
    while (game.view().battle);
    setLastHour({ from, to: turns.length });
  }

  function* toTheEnd(): Generator<Action> {
    while (!game.done) yield NEXT;
  }

  return (
    <div class="stage adventure">
      <div class="toolbar">
        <div class="row">
          <Button
            kind="primary"
            isDisabled={game.done}
            onPress={() => playback.setPlaying(!playback.isPlaying)}
          >
            {playback.isPlaying ? 'Pause' : 'Play'}
          </Button>
          <Button isDisabled={isBusy} onPress={() => move([NEXT])}>
            Step
          </Button>
          <Button isDisabled={isBusy} onPress={() => longMove(oneHour())}>
            One hour
          </Button>
          <Button isDisabled={game.done} onPress={() => longMove(toTheEnd())}>
            To the end
          </Button>
          <SpeedChoice playback={playback} />
        </div>
        <Stats
          of={{
            Hour: `${hour} of ${hours}`,
            Alive: `${survivors} of ${party.length}`,
            Coins: coinsHeld,
            ...modStatsOf(game),
          }}
        />
      </div>
      <Story game={game} turns={turns} readFrom={lastHour?.to === turns.length ? lastHour.from : undefined} />
      <div class="column">
        <Fighters title="The party" fighters={party} />
        {battle && <Fighters title={`Their foes, in round ${battle.round}`} fighters={battle.monsters} />}
      </div>
      {closing && <Closing lines={closing} mood={outcome === 'survived' ? 'good' : 'bad'} />}
      <Announcer
        turn={turns.length}
        lines={[...(turns.at(-1) ?? []).map((event) => game.model.describe(event)), closing?.[0] ?? '']}
        isMuted={playback.isPlaying}
      />
    </div>
  );
}
