import { capitalize, listOf, type Hint } from '@sims/core';
import type { MazeSimulation } from '../model';
import { Oddsmaker } from '../solver/odds';
import { percent } from './describe';

/** Gives hints for one game. */
export class Adviser {
  private readonly oddsmaker: Oddsmaker;

  constructor(private readonly game: MazeSimulation) {
    this.oddsmaker = new Oddsmaker(game.view());
  }

  hint(): Hint {
    const view = this.game.view();
    const { winChance, actions, best } = this.oddsmaker.oddsWithinReach(view);
    if (best === undefined) return { reason: 'The game is over.' };
    const others = Object.entries(actions)
      .filter(([action]) => action !== best)
      .map(([action, chance]) => `${view.duel ? capitalize(action) : action} ${percent(chance)}`);
    const comparison = others.length > 0 ? ` The others: ${listOf(others)}.` : '';
    return {
      action: best,
      reason: `With best play from there, your chance of winning is ${percent(winChance)}.${comparison}`,
    };
  }
}
