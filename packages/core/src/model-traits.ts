import type { Model } from './contract';

// What every host asks of a model.

const USUAL_PACE = 200;

/** Whether it is a game. A model without a player has only the action `next`. */
export function hasPlayer({ policies }: Model): boolean {
  return Object.keys(policies).length > 0;
}

/** Whether `hint` is worth offering. A dialogue of the model's own must answer it. */
export function hasHints({ show, policies }: Model): boolean {
  return show.hint !== undefined || show.dialogue !== undefined || 'search' in policies;
}

/** Milliseconds between steps that nobody types. */
export function paceOf({ show }: Model): number {
  return show.pace ?? USUAL_PACE;
}
