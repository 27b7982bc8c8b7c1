import type { Hint } from '@sims/core';
import { parOf, type HalloweenSimulation } from '@sims/halloween';
import { Adviser, hasPar } from '@sims/halloween/internal';
import type { Solver } from '../../board';

export interface HalloweenAnswers {
  readonly hint: Hint;
}

export function halloweenSolver(twin: HalloweenSimulation): Solver<HalloweenAnswers> {
  const adviser = new Adviser(twin);
  return { hint: () => twin.model.show.hint?.(twin) ?? adviser.hint() };
}

/** The par of the closing report. None where the solver does not know the rules, or finds no plan. */
export function parTurns({ model, seed, params }: HalloweenSimulation): number | undefined {
  const start = model.create({ seed, params }).view();
  const par = hasPar(start) ? parOf(start) : undefined;
  return par?.verdict === 'winnable' ? par.turns : undefined;
}
