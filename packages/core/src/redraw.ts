import type { Rng } from './rng';

/**
 * The name of the method by which rules draw afresh what they have drawn and their view hides, such as the
 * order of a deck. It is called on each trial that a policy imagines. In a mod, the class that holds such a thing has it.
 */
export const REDRAW: unique symbol = Symbol.for('sims.redraw');

/** Calls the `[REDRAW]` of each of some things that has one. It is how stock rules reach a mod's objects. */
export function redrawEach(things: Iterable<object | null | undefined>, rng: Rng): void {
  for (const thing of things) {
    if (thing && REDRAW in thing) (thing[REDRAW] as (rng: Rng) => void)(rng);
  }
}
