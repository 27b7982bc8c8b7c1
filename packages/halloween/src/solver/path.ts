import type { Strike } from './position';

/** How a search reached a state: the last strike, and the path before it. The start has none. */
export interface Path {
  readonly strike: Strike;
  readonly before: Path | undefined;
}

export function strikesOf(path: Path | undefined): Strike[] {
  const strikes: Strike[] = [];
  for (let step = path; step; step = step.before) strikes.push(step.strike);
  return strikes.reverse();
}
