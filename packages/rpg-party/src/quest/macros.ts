import { NEXT, type Action, type Playable } from '@sims/core';
import { AUTO } from './turn';
import type { QuestView } from './view';

// Macros: commands that stand for several ordinary actions. Each must be taken before the next is asked for.

/** Leaves the rest of this round, or of this battle, to the adventurers' own tactics. */
export function* leaveToAuto(game: Playable<QuestView>, extent: 'round' | 'battle'): Generator<Action, void> {
  const first = game.view().battle?.round;
  for (;;) {
    const { battle } = game.view();
    if (!battle || (extent === 'round' && battle.round !== first)) return;
    yield AUTO;
  }
}

/** Walks on until there is a battle, or the road ends. */
export function* march(game: Playable<QuestView>): Generator<Action, void> {
  while (game.actions()[0] === NEXT) yield NEXT;
}
