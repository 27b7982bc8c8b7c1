import type { AnyHalloweenSimulation } from './model';
import { findPlan } from './solver/find-plan';
import { solve, type Solution } from './solver/solve';
import type { HalloweenView } from './view';

/** The solver would keep a player waiting in a larger neighbourhood. */
const MOST_HOMES = 25;

const isBeyondSolver = ({ homes, unknownRules }: HalloweenView): boolean =>
  homes.length > MOST_HOMES || unknownRules !== undefined;

/** The solver's answer for a game's start, whose `turns` are par. None above 25 homes, or in a mod with `unknownRules`. */
export function parOf(game: AnyHalloweenSimulation): Solution | undefined {
  const { model, seed, params } = game;
  return isBeyondSolver(game.view()) ? undefined : solve(model.create({ seed, params }).view());
}

/** Whether the solver can win it, where the solver can be asked. */
export function isFair(game: AnyHalloweenSimulation): boolean {
  return isBeyondSolver(game.view()) || typeof findPlan(game.view()) !== 'string';
}
