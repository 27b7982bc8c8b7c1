import { NEXT, type Action, type Playable } from '@sims/core';
import { AUTO } from './turn';
import type { QuestView } from './view';

// Commands that stand for several ordinary actions. Each must be taken before the next is asked for.

/** Leaves the rest of this round, or of this battle, to the adventurers' own tactics. */
export function* leaveToAuto(
  game: Playable<QuestView>,
  stretch: 'round' | 'battle',
): Generator<Action, void> {
  const first = game.view().battle?.round;
  for (
    let { battle } = game.view();
    battle && (stretch === 'battle' || battle.round === first);
    { battle } = game.view()
  )
    yield AUTO;
}

/** Walks on until there is a battle, or the road ends. */
export function* march(game: Playable<QuestView>): Generator<Action, void> {
  while (game.actions()[0] === NEXT) yield NEXT;
}
