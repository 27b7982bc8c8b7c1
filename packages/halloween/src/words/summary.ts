import { countOf, formatNumber } from '@sims/core';
import type { HalloweenMetrics } from '../metrics';

/** The lines that close a game. */
export function summary({
  won,
  turns,
  health,
  initialHostiles,
  hostiles,
  damageTaken,
  candy,
}: HalloweenMetrics): string[] {
  const result = won ? 'Won' : health > 0 ? 'Unfinished' : 'Lost';
  return [
    `${result} after ${countOf(turns, 'turn')}, with ${formatNumber(Math.max(0, health))} health.`,
    `Turned ${formatNumber(initialHostiles - hostiles)} of ${countOf(initialHostiles, 'monster')}, took ${formatNumber(damageTaken)} damage and got ${formatNumber(candy)} candy.`,
  ];
}
