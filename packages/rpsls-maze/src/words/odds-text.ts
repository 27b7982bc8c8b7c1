import { countOf } from '@sims/core/internal';
import type { Odds } from '../solver/odds';
import { chanceText } from './describe';

/** Odds in a sentence. */
export function oddsText({ winChance }: Odds, detours: number): string {
  return `Best play with up to ${countOf(detours, 'detour')} wins with chance ${winChance.toFixed(10)} (${chanceText(winChance)}).`;
}
