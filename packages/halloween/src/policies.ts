import { randomPolicy, type Action, type Playable } from '@sims/core';
import { route } from './address';
import { solve } from './solver/solve';
import { damageTo, homeAt, type HalloweenView, type HomeView } from './view';

/** The home with the least attack next, with the most damaging weapon. It never rests. */
function* greedy(game: Playable<HalloweenView>): Generator<Action, void> {
  // A home changes only while the player is in it, so one sorting serves the whole game.
  for (const home of game.view().homes.toSorted((first, second) => first.toll - second.toll)) {
    if (mostDamagingSlot(game.view(), home) === undefined) continue;
    yield* route(game.view().player.home, home);
    for (let slot; (slot = mostDamagingSlot(game.view(), homeAt(game.view())));) yield `attack ${slot}`;
  }
}

/** Follows the solver's plan. Without one, it plays as `greedy`. */
function best(game: Playable<HalloweenView>): Iterable<Action> {
  const { verdict, plan } = solve(game.view());
  return verdict === 'winnable' ? plan : greedy(game);
}

/** None if no weapon harms anyone in the home. */
function mostDamagingSlot(view: HalloweenView, { residents }: HomeView): number | undefined {
  const totals = view.player.slots.map((weapon) =>
    weapon ? residents.reduce((sum, { kind }) => sum + damageTo(view, kind, weapon), 0) : 0,
  );
  const most = Math.max(...totals);
  return most > 0 ? totals.indexOf(most) + 1 : undefined;
}

export const policies = {
  random: { version: 1, play: randomPolicy },
  greedy: { version: 1, play: greedy },
  best: { version: 1, play: best },
};
