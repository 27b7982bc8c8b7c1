import type { DiceChange, Played } from '@sims/core/internal';

/** The name of the policy that plays each of some players. People play the others. */
export type Policies = Readonly<Record<string, string>>;

/** All that makes a run, apart from its actions. A save is one. */
export interface Start {
  readonly seed: string;
  readonly params: unknown;
  /** Of a fork. */
  readonly diceChanges?: readonly DiceChange[];
  /** Only in a model with players. */
  readonly policies?: Policies | undefined;
}

/** A run to open, from a link, a save or the form. Nothing in it has been checked against the model. */
export interface Setup extends Omit<Start, 'seed'>, Played {
  /** Default: one that the page chooses. */
  readonly seed?: string;
}
