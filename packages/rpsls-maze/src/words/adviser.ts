import { searchHint, type Hint } from '@sims/core';
import { capitalize, listOf } from '@sims/core/internal';
import type { AnyMazeSimulation } from '../simulation';
import { OddsSolver, type Odds } from '../solver/odds';
import { chanceText } from './describe';

/** Gives hints for one game. */
export class Adviser {
  private readonly solver: OddsSolver;

  constructor(private readonly game: AnyMazeSimulation) {
    this.solver = new OddsSolver(game.view());
  }

  /** The odds of each choice now. Throws `UNKNOWN_RULES` in a mod that changes how a physicist duels. */
  odds(): Odds {
    return this.solver.oddsWithinReach(this.game.view());
  }

  hint(): Hint {
    const view = this.game.view();
    if (view.unknownRules) return searchHint(this.game);
    const { winChance, actions, best } = this.odds();
    if (best === undefined) return { reason: 'The game is over.' };
    const others = Object.entries(actions)
      .filter(([action]) => action !== best)
      .map(([action, chance]) => `${view.duel ? capitalize(action) : action} ${chanceText(chance)}`);
    const comparison = others.length > 0 ? ` The others: ${listOf(others)}.` : '';
    return {
      action: best,
      reason: `With best play from there, your chance of winning is ${chanceText(winChance)}.${comparison}`,
    };
  }
}
