import type { MazeEvent } from '@sims/rpsls-maze';
import type { VNode } from 'preact';
import { Emoji } from '../../components/emoji';
import { Meter } from '../../components/meter';
import { LOOKS } from './looks';
import type { MazeTable } from './stage';

/** The duel under way: the greeting, both healths and the last throws. */
export function Duel({ game, turns }: MazeTable): VNode {
  const view = game.view();
  const { hero, physicists } = view;
  const foe = view.duel!;
  const isStart = (event: MazeEvent): event is Extract<MazeEvent, { type: 'duelStarted' }> =>
    event.type === 'duelStarted';
  const start = turns.findLast((events) => events.some(isStart))!.find(isStart)!;
  const round = turns.at(-1)!.find((event) => event.type === 'roundPlayed');
  return (
    <>
      <p class="greeting">{game.model.describe(start)}</p>
      <div class="duel">
        <Meter label={hero.name} value={hero.health} most={start.heroHealth} />
        <div key={turns.length} class="throws" data-outcome={round?.outcome}>
          <Emoji>{round ? LOOKS[round.heroGesture]!.emoji : ''}</Emoji>
          <small>{round?.outcome ?? 'against'}</small>
          <Emoji>{round ? LOOKS[round.physicistGesture]!.emoji : ''}</Emoji>
        </div>
        <Meter label={foe.name} value={foe.health} most={physicists[foe.letter]!.health} kind="foe" />
      </div>
    </>
  );
}
