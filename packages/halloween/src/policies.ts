import { randomPolicy, type Action, type Imaginable, type Playable, type Rng } from '@sims/core';
import { route } from './address';
import { careful } from './careful';
import { mostDamagingSlot } from './forecast';
import type { HalloweenMetrics } from './metrics';
import { searchMacros } from './solver/macro-search';
import { findPlan } from './solver/find-plan';
import { homeAt, type HalloweenView } from './view';

/** The home with the least attack next, with the most damaging weapon. It never rests. */
function* greedy(game: Playable<HalloweenView>): Generator<Action, void> {
  // A home changes only while the player is in it, so one sorting serves the whole game.
  for (const home of game.view().homes.toSorted((first, second) => first.toll - second.toll)) {
    if (mostDamagingSlot(game.view(), home) === undefined) continue;
    yield* route(game.view().player.home, home);
    for (;;) {
      const slot = mostDamagingSlot(game.view(), homeAt(game.view()));
      if (slot === undefined) break;
      yield `attack ${slot}`;
    }
  }
}

/** Follows the solver's first plan, before any search for a shorter. Without one it plays as `greedy`, and in a mod that is beyond the solver it searches. */
function best(game: Imaginable<HalloweenView, HalloweenMetrics>, rng: Rng): Iterable<Action> {
  if (game.view().unknownRules) return searchMacros(game, rng);
  const found = findPlan(game.view());
  return typeof found === 'string' ? greedy(game) : found.plan;
}

/** In a score, this many turns weigh as much as one monster that is left. */
const TURNS_PER_MONSTER = 1000;

/** Few trials are won, so each monster that is turned counts too. Turns count a little, against pacing the street. */
export function score({ won, hostiles, initialHostiles, turns }: HalloweenMetrics): number {
  return Number(won) - (hostiles + turns / TURNS_PER_MONSTER) / Math.max(1, initialHostiles);
}

export const policies = {
  random: { version: 1, play: randomPolicy },
  greedy: { version: 1, play: greedy },
  careful: { version: 1, play: careful },
  best: { version: 1, play: best },
};
