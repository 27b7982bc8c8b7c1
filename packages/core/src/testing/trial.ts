import type { Action, Model, Simulation } from '../contract';
import { fingerprint } from './fingerprint';

/** A run that was played once, unwatched, for the checks to compare others with. */
export interface Trial {
  readonly model: Model;
  readonly actions: readonly Action[];
  /** The position before the first action, and after each. */
  readonly positions: readonly string[];
  /** Starts the same run afresh. */
  readonly start: () => Simulation;
}

/** All that can be seen of a run from outside. */
export function positionOf(run: Simulation): string {
  return fingerprint([run.done, run.view(), run.actions(), run.metrics()]);
}

export function ensure(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

export function ensurePosition(trial: Trial, run: Simulation, step: number): void {
  ensure(positionOf(run) === trial.positions[step], `the position differs after ${step} steps.`);
}

/** Takes the trial's actions on `run`. At every position it calls `visit`, then compares with the trial. */
export function retrace(trial: Trial, run: Simulation, visit?: (step: number) => void): void {
  for (let step = 0; step <= trial.actions.length; step++) {
    if (step > 0) run.step(trial.actions[step - 1]);
    visit?.(step);
    ensurePosition(trial, run, step);
  }
}
