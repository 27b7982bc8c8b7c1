import { introduction, rpg, summary, type RpgEvent, type RpgSimulation } from '@sims/rpg-party';
import type { VNode } from 'preact';
import { Announcer } from '../components/announcer';
import { Button } from '../components/button';
import { Closing } from '../components/closing';
import { SpeedChoice } from '../components/speed-choice';
import { Stats } from '../components/stats';
import { useChanges } from '../hooks/use-changes';
import { usePlayback } from '../hooks/use-playback';
import type { LocalSession } from '../local-session';
import { Fighters } from './fighters';
import { Story } from './story';
import './adventure.css';

export type AdventureSession = LocalSession<RpgSimulation, RpgEvent>;

export function AdventureStage({ session }: { readonly session: AdventureSession }): VNode {
  useChanges(session);
  const { game, turns } = session;
  const { hour, hours, party, battle, outcome } = game.view();
  const { survivors, coinsHeld } = game.metrics();
  const playback = usePlayback(() => !game.play(undefined, { maxSteps: 1 }).done, 1);
  const closing = game.done ? summary(game) : undefined;
  const isBusy = game.done || playback.isPlaying;

  const finishHour = (): void => {
    do game.step();
    while (game.view().battle);
  };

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
          <Button isIdle={isBusy} onPress={finishHour}>
            One hour
          </Button>
          <Button isIdle={game.done} onPress={() => game.play()}>
            To the end
          </Button>
          <SpeedChoice playback={playback} />
        </div>
        <Stats
          of={{ Hour: `${hour} of ${hours}`, Alive: `${survivors} of ${party.length}`, Coins: coinsHeld }}
        />
      </div>
      <Story opening={turns.length === 0 ? introduction(game)[0]! : undefined} turns={turns} />
      <div class="column">
        <Fighters title="The party" fighters={party} />
        {battle && <Fighters title={`Their foes, in round ${battle.round}`} fighters={battle.monsters} />}
      </div>
      {closing && <Closing lines={closing} mood={outcome === 'survived' ? 'good' : 'bad'} />}
      <Announcer
        turn={turns.length}
        lines={[...(turns.at(-1) ?? []).map((event) => rpg.describe(event)), closing?.[0] ?? '']}
        isMuted={playback.isPlaying}
      />
    </div>
  );
}
