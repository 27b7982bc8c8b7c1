import { SimsError } from '@sims/core';
import { capitalize, countOf, formatNumber } from '@sims/core/internal';
import { addressText } from '../address';
import type { AnyMazeSimulation } from '../simulation';
import { review, type Mistake } from '../solver/review';
import { chanceText } from './describe';

const RESULTS = { won: 'Won', lost: 'Lost', playing: 'Unfinished' };

/** The lines that open a game. */
export function introduction(game: AnyMazeSimulation): string[] {
  return [
    'Reach the centre. A physicist waits in every other cell, and lets you by only',
    `when beaten at Rock-Paper-Scissors-Lizard-Spock. A lost round costs ${formatNumber(game.params.roundDamage)} health,`,
    'and you gain what a physicist falls below 0. Each of them has habits.',
  ];
}

/** The lines that close a game: the result, and what the choices cost apart from luck. */
export function summary(game: AnyMazeSimulation): string[] {
  const { health, moves, duels, rounds } = game.metrics();
  const result = RESULTS[game.view().outcome];
  const effort = `${countOf(moves, 'move')}, ${countOf(duels, 'duel')} and ${countOf(rounds, 'round')}`;
  return [
    `${result} after ${effort}, with ${formatNumber(Math.max(0, health))} health.`,
    ...reviewText(game),
  ];
}

function reviewText(game: AnyMazeSimulation): string[] {
  try {
    const { startChance, mistakes } = review(game);
    const opening = `Best play had a chance of ${chanceText(startChance)} in this maze.`;
    if (mistakes.length === 0)
      return [opening, ...(game.history.length > 0 ? ['No choice cost any of it: the rest was luck.'] : [])];
    const total = mistakes.reduce((sum, { cost }) => sum + cost, 0);
    const worst = mistakes.reduce((most, other) => (other.cost > most.cost ? other : most));
    return [
      opening,
      `Apart from luck, ${mistakes.length} of ${countOf(game.history.length, 'choice')} cost ${points(total)} of winning chance.`,
      `The dearest, at ${points(worst.cost)}, was ${mistakeText(worst)}.`,
    ];
  } catch (error) {
    if (error instanceof SimsError) return [`The choices were not judged. ${error.message}`];
    throw error;
  }
}

function points(cost: number): string {
  return cost < 0.0005 ? 'under 0.1 points' : `${(100 * cost).toFixed(1)} points`;
}

function mistakeText({ view, action, best }: Mistake): string {
  if (view.duel) return `${capitalize(action)} against ${view.duel.name}, where ${capitalize(best)} was best`;
  return `going ${action} from ${addressText(view.hero.address, view.size)}, where ${best} was best`;
}
