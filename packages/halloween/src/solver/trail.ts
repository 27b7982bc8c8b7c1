import type { Strike } from './position';

/** How a search reached a state: the last strike, and the trail before it. The start has none. */
export interface Trail {
  readonly strike: Strike;
  readonly before: Trail | undefined;
}

export function strikesOf(trail: Trail | undefined): Strike[] {
  const strikes: Strike[] = [];
  for (let step = trail; step; step = step.before) strikes.push(step.strike);
  return strikes.reverse();
}
