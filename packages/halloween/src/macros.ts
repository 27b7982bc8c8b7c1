// Macros: several ordinary actions for one command. They stop before a turn that would kill.
import type { Action } from '@sims/core';
import { distance, route } from './address';
import { foresee, longestRest } from './forecast';
import { LONGEST_REST } from './game';
import type { AnyHalloweenSimulation } from './simulation';
import { homeAt, type HalloweenView, type HomeView } from './view';

/** A mod's monster may heal as fast as it is hit. */
export const LONGEST_SERIES = 1000;

/** Why a series of throws has ended. */
export type Halt = 'done' | 'clear' | 'empty' | 'harmless' | 'fatal';

/**
 * Throws from a slot until the player's home is clear, `most` times at most (1,000 unless given). Each must be
 * taken before the next is asked for. It stops at an empty slot, and before a throw that harms nobody or is fatal.
 */
export function* throwsUntilClear(
  game: AnyHalloweenSimulation,
  slot: number,
  most = LONGEST_SERIES,
): Generator<Action, Halt> {
  const action = `attack ${slot}`;
  for (let throws = 0; ; throws++) {
    const view = game.view();
    const weapon = view.player.slots[slot - 1];
    if (homeAt(view).hostiles === 0) return 'clear';
    if (throws === most || game.done) return 'done';
    if (!weapon) return 'empty';
    const { hits, health } = foresee(view, weapon);
    if (!view.unknownRules && hits.every(({ damage }) => damage === 0)) return 'harmless';
    if (view.unknownRules ? tryOut(game, action).isFatal : health <= 0) return 'fatal';
    yield action;
  }
}

/** The quickest trip to a haven, a rest there up to `maxHealth`, and the way back. Empty without a cap, a haven or a need. */
export function tripToHeal({ homes, player, maxHealth, unknownRules }: HalloweenView): Action[] {
  const missing = (maxHealth ?? 0) - player.health;
  const restIn = ({ toll }: HomeView): number => Math.min(LONGEST_REST, Math.ceil(missing / -toll));
  const turnsFor = (home: HomeView): number => 2 * distance(player.home, home) + restIn(home);
  // In a mod, a haven that still has a monster may hide a surprise.
  const [haven] = homes
    .filter(({ toll, hostiles }) => missing > 0 && toll < 0 && !(unknownRules && hostiles > 0))
    .sort((first, second) => turnsFor(first) - turnsFor(second));
  return haven ? [...route(player.home, haven), `rest ${restIn(haven)}`, ...route(haven, player.home)] : [];
}

/** How many of so many turns of rest the player would live through. */
export function survivableRest(game: AnyHalloweenSimulation, turns: number): number {
  const view = game.view();
  if (!view.unknownRules) return Math.min(turns, longestRest(view));
  const trial = tryOut(game, `rest ${turns}`);
  return trial.isFatal ? trial.turns - 1 : turns;
}

/** Only a mod's own rules know what they do. The trial has other dice, so that it shows none of the real ones. */
function tryOut(game: AnyHalloweenSimulation, action: Action): { isFatal: boolean; turns: number } {
  const trial = game.fork({ dice: 'trial' });
  trial.step(action);
  const { outcome, turns } = trial.view();
  return { isFatal: outcome === 'lost', turns: turns - game.view().turns };
}
