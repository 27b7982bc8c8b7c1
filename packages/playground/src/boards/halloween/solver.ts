import type { Hint } from '@sims/core';
import type { HalloweenSimulation } from '@sims/halloween';
import { Adviser } from '@sims/halloween/internal';
import type { Solver } from '../../board';

export interface HalloweenAnswers {
  readonly hint: Hint;
}

export function halloweenSolver(twin: HalloweenSimulation): Solver<HalloweenAnswers> {
  const adviser = new Adviser(twin);
  return { hint: () => twin.model.show.hint?.(twin) ?? adviser.hint() };
}
