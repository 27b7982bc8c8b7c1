import { searchPolicy, type Action, type Imaginable, type Playable, type Policy, type Rng } from '@sims/core';
import { beside, stepsToCentre, waysFrom } from './address';
import { bestGesture, GESTURES, type Chances } from './gestures';
import type { MazeMetrics } from './metrics';
import { OddsSolver } from './solver/odds';
import type { MazeView } from './view';

/** A shortest route, picked without looking at who is on it. */
function blindRoute(chooseGesture: (chances: Chances, rng: Rng) => Action): Policy<MazeView> {
  return function* (game, rng) {
    for (;;) {
      const { duel, hero, size } = game.view();
      const steps = stepsToCentre(hero.address, size);
      const nearer = (): Action[] =>
        waysFrom(hero.address, size).filter((way) => stepsToCentre(beside(hero.address, way), size) < steps);
      yield duel ? chooseGesture(duel.chances, rng) : rng.pick(nearer());
    }
  };
}

const random = blindRoute((_, rng) => rng.pick(GESTURES));

/** A lost game with this many duels won scores half of a win. */
const HALFWAY_DUELS = 8;

/** Most trials are lost, so how far they got is most of what a search can learn from. */
export function score({ won, duels }: MazeMetrics): number {
  return won ? 1 : duels / (duels + HALFWAY_DUELS);
}

/** In a mod that is beyond the solver, it searches. */
function best(game: Imaginable<MazeView, MazeMetrics>, rng: Rng): Iterable<Action> {
  return game.view().unknownRules ? searchPolicy({ score, rollout: random })(game, rng) : byOdds(game);
}

/** Best play with 2 detours, or with as many as can be worked out in a very large maze. */
function* byOdds(game: Playable<MazeView>): Generator<Action, void> {
  const solver = new OddsSolver(game.view());
  for (;;) {
    const view = game.view();
    yield view.duel ? bestGesture(view.duel.chances).gesture : solver.oddsWithinReach(view).best!;
  }
}

export const policies = {
  random: { version: 1, play: random },
  greedy: { version: 1, play: blindRoute((chances) => bestGesture(chances).gesture) },
  best: { version: 1, play: best },
};
