import type { AnyHalloweenSimulation } from './simulation';
import { findPlan } from './solver/find-plan';
import { solve, type Solution } from './solver/solve';
import type { HalloweenView } from './view';

/** Up to a second of work, which pays where the homes are few. */
const THOROUGH = { homes: 6, budget: 300_000 };
/** The solver would keep a player waiting in a larger neighbourhood. */
const MOST_HOMES = 25;

/** The solution that par and hints go by: `solve` with a budget of 300,000 in up to 6 homes, and else its default. */
export function parOf(view: HalloweenView): Solution {
  return solve(view, { budget: view.homes.length <= THOROUGH.homes ? THOROUGH.budget : undefined });
}

/** Whether a host may run the solver without being asked to. */
export function hasPar({ homes, unknownRules }: HalloweenView): boolean {
  return homes.length <= MOST_HOMES && unknownRules === undefined;
}

/** Whether the solver can win it, where the solver can be asked. */
export function isFair(game: AnyHalloweenSimulation): boolean {
  return !hasPar(game.view()) || typeof findPlan(game.view()) !== 'string';
}
