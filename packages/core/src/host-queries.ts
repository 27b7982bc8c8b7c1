import type { Model, Simulation } from './contract';
import { NEXT } from './policy';
import { insideOf } from './run-inside';
import { isSameData } from './same-data';

// What every host asks of a model.

const USUAL_PACE = 200;

/** Whether it is a game. A model without a player has only the action `next`. */
export function hasPlayer({ policies }: Model): boolean {
  return Object.keys(policies).length > 0;
}

/** The same of a run that has not ended, which also shows a game whose policies are still to be written. */
export function isPlayed(run: Simulation): boolean {
  return hasPlayer(run.model) || (!run.done && run.actions().some((action) => action !== NEXT));
}

/** Whether the players now see different things, so that one screen must be covered between their turns. */
export function viewsDiffer(run: Simulation): boolean {
  if (insideOf(run).position.origin.hidesNothing) return false;
  const [first, ...others] = run.model.players;
  return others.some((player) => !isSameData(run.view(player), run.view(first)));
}

/** Whether `hint` is worth offering. A dialogue of the model's own must answer it. */
export function hasHints({ show, policies }: Model): boolean {
  return show.hint !== undefined || show.dialogue !== undefined || 'search' in policies;
}

/** Milliseconds between steps that nobody types. */
export function paceOf({ show }: Model): number {
  return show.pace ?? USUAL_PACE;
}
