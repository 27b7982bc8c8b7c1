import type { Simulation } from './contract';
import type { Parts } from './fingerprint';
import type { Position } from './position';

/** It is registered, because a user's module may bring its own copy of this package. */
export const INSIDE: unique symbol = Symbol.for('sims.inside');

/** What core's own checks need of a run, and users do not. */
export interface RunInside {
  readonly position: Position<unknown, unknown>;
  /** What a fingerprint covers. */
  readonly parts: () => Parts;
}

export function insideOf(run: Simulation): RunInside {
  return (run as unknown as Record<typeof INSIDE, RunInside>)[INSIDE];
}
