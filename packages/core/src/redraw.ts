/**
 * The name of the method by which rules draw afresh what they have drawn and their view hides, such as the
 * order of a deck. It is called on each trial that a policy imagines. Without it, search sees those draws.
 */
export const REDRAW: unique symbol = Symbol.for('sims.redraw');
