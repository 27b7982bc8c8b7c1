import type { Action, Model, Simulation } from '../contract';
import { dataText } from './data-text';

/** A run that was played once, unwatched, for the checks to compare others with. */
export interface Reference {
  readonly model: Model;
  readonly actions: readonly Action[];
  /** The position before the first action, and after each. */
  readonly snapshots: readonly string[];
  /** Starts the same run afresh. */
  readonly start: () => Simulation;
}

/** All that can be seen of a run from outside. */
export function snapshotOf(run: Simulation): string {
  const views = viewersOf(run).map((player) => run.view(player));
  return dataText([run.done, run.mover, views, run.actions(), run.metrics()]);
}

/** Those who have a view. In a model without players, the one has no name. */
export function viewersOf({ model }: Simulation): readonly (string | undefined)[] {
  return model.players.length > 0 ? model.players : [undefined];
}

export function ensure(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

export function ensurePosition(reference: Reference, run: Simulation, step: number): void {
  ensure(snapshotOf(run) === reference.snapshots[step], `the position differs after ${step} steps.`);
}

/** Takes the reference's actions on `run`. At every position it calls `visit`, then compares with the reference. */
export function retrace(reference: Reference, run: Simulation, visit?: (step: number) => void): void {
  for (let step = 0; step <= reference.actions.length; step++) {
    if (step > 0) run.step(reference.actions[step - 1]);
    visit?.(step);
    ensurePosition(reference, run, step);
  }
}
