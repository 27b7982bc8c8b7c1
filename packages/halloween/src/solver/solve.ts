import type { Action } from '@sims/core';
import { invalidArgument, quote } from '@sims/core/internal';
import type { HalloweenView } from '../view';
import { Budget } from './budget';
import { findPlan } from './find-plan';
import { positionOf } from './position';
import { shorten } from './beam-search';

const USUAL_BUDGET = 20_000;
/** The usual budget seldom shortens a longer plan, so it is not spent on one. */
const LONGEST_TO_SHORTEN = 80;

/** Whether a position can be won. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** What `solve` has found out about a position. */
export interface Solution {
  /** Never wrong. It is `unknown` in a mod that changes behaviour, or when a budget of work runs out, which takes `maxHealth` or other tables. */
  readonly verdict: Verdict;
  /** Actions that win from here. Empty unless winnable. */
  readonly plan: Action[];
  /** The turns that the plan takes. */
  readonly turns: number;
  /** No plan has fewer turns. 0 unless winnable. */
  readonly lowerBound: number;
  /** Whether the plan is proved to have the fewest turns. */
  readonly shortest: boolean;
}

/** How hard `solve` tries. */
export interface SolveOptions {
  /** The most work for the search of a shorter plan, in positions. Default 20,000, or 0 if the first plan has over 80 turns. */
  readonly budget?: number | undefined;
}

/** Whether the game can be won from this position, and a short plan if so. The same view and budget give the same answer. */
export function solve(view: HalloweenView, { budget }: SolveOptions = {}): Solution {
  if (budget !== undefined && !(typeof budget === 'number' && budget >= 0))
    throw invalidArgument(`A budget is a number of positions, 0 or more, not ${quote(budget)}.`);
  const found = findPlan(view);
  if (typeof found === 'string')
    return { verdict: found, plan: [], turns: 0, lowerBound: 0, shortest: false };
  const work = new Budget(budget ?? (found.turns <= LONGEST_TO_SHORTEN ? USUAL_BUDGET : 0));
  const { plan, turns, lowerBound } = shorten(positionOf(view), found, work);
  return { verdict: 'winnable', plan, turns, lowerBound, shortest: turns === lowerBound };
}
