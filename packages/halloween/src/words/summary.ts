import { countOf, formatNumber } from '@sims/core/internal';
import { hasPar, parOf } from '../par';
import type { AnyHalloweenSimulation } from '../simulation';

const RESULTS = { won: 'Won', lost: 'Lost', playing: 'Unfinished' };

/** The lines that open a game. */
export function introduction(): string[] {
  return [
    'Bad candy has turned your neighbours into monsters. Throw good candy at them,',
    'home by home, until all are people again. Monsters hit back; people heal you.',
    'A home that gives more than it takes is a haven. Win one early, and rest there.',
  ];
}

/** The lines that close a game. For one that has ended, it runs the solver to compare with par. */
export function summary(game: AnyHalloweenSimulation): string[] {
  const { turns, health, initialHostiles, hostiles, damageTaken, candy } = game.metrics();
  const result = RESULTS[game.view().outcome];
  const par = game.done && turns > 0 ? parText(game) : undefined;
  return [
    `${result} after ${countOf(turns, 'turn')}, with ${formatNumber(Math.max(0, health))} health.`,
    `Turned ${formatNumber(initialHostiles - hostiles)} of ${countOf(initialHostiles, 'monster')}, took ${formatNumber(damageTaken)} damage and got ${formatNumber(candy)} candy.`,
    ...(par === undefined ? [] : [par]),
  ];
}

/** Par, and for a game that is won, how it compares. None if the solver does not know. */
export function parText(game: AnyHalloweenSimulation): string | undefined {
  const { model, seed, params } = game;
  const par = hasPar(game.view()) ? parOf(model.create({ seed, params }).view()) : undefined;
  if (par?.verdict !== 'winnable')
    return par?.verdict === 'unwinnable' ? 'No plan could have won this game.' : undefined;
  const floor = par.shortest
    ? 'the fewest possible'
    : `and no plan has fewer than ${formatNumber(par.lowerBound)}`;
  const sentence = `Par is ${countOf(par.turns, 'turn')}, ${floor}.`;
  const { won, turns } = game.metrics();
  if (!won) return sentence;
  const over = turns - par.turns;
  if (over === 0) return `${sentence} You made par!`;
  return `${sentence} You were ${formatNumber(Math.abs(over))} ${over > 0 ? 'over.' : 'under!'}`;
}
