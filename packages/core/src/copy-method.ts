/**
 * The name of a method by which an object copies itself for a fork, as one with `#private` fields must.
 * It is given a `Copy`, and returns the twin.
 */
export const COPY: unique symbol = Symbol.for('sims.copy');

/** What a `[COPY]` method copies its parts with. */
export interface Copy {
  /** The fork's own twin of a part. Asked twice, it gives the same one. */
  <Part>(part: Part): Part;
  /** Names an object's twin before its parts are copied, for when they lead back to it. */
  pair<Whole extends object>(original: Whole, twin: Whole): Whole;
}
