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
import { Fighters } from './fighters';
import { Story } from './story';
import type { AdventureTable } from './table';

export function AdventureStage({ game, turns, longMove }: AdventureTable): VNode {
  const { hour, hours, party, battle, outcome } = game.view();
  const { survivors, coinsHeld } = game.metrics();
  const playback = usePlayback(() => !game.play(undefined, { maxSteps: 1 }).done, 1);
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
          <Button kind="primary" isIdle={game.done} onPress={() => playback.setPlaying(!playback.isPlaying)}>
            {playback.isPlaying ? 'Pause' : 'Play'}
          </Button>
          <Button isIdle={isBusy} onPress={() => game.step()}>
            Step
          </Button>
          <Button isIdle={isBusy} onPress={() => longMove(oneHour())}>
            One hour
          </Button>
          <Button isIdle={game.done} onPress={() => longMove(toTheEnd())}>
            To the end
          </Button>
          <SpeedChoice playback={playback} />
        </div>
        <Stats
          of={{ Hour: `${hour} of ${hours}`, Alive: `${survivors} of ${party.length}`, Coins: coinsHeld }}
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
