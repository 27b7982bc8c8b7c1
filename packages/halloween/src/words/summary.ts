import { countOf, formatNumber } from '@sims/core';
import type { AnyHalloweenSimulation } from '../model';

/** The lines that open a game. */
export function introduction(): string[] {
  return [
    'Bad candy has turned your neighbours into monsters. Go from home to home and',
    'throw good candy at them until all are people again.',
    'Monsters hit back after every throw, and people give you candy, which heals.',
    'A home that gives more than it takes is a haven. Win one early, and rest there.',
  ];
}

/** The lines that close a game. */
export function summary(game: AnyHalloweenSimulation): string[] {
  const { won, turns, health, initialHostiles, hostiles, damageTaken, candy } = game.metrics();
  const result = won ? 'Won' : health > 0 ? 'Unfinished' : 'Lost';
  return [
    `${result} after ${countOf(turns, 'turn')}, with ${formatNumber(Math.max(0, health))} health.`,
    `Turned ${formatNumber(initialHostiles - hostiles)} of ${countOf(initialHostiles, 'monster')}, took ${formatNumber(damageTaken)} damage and got ${formatNumber(candy)} candy.`,
  ];
}
