import type { Action, DiceChange, Model, Save } from '@sims/core';
import type { VNode } from 'preact';

/** All that makes a run, apart from its actions. */
export interface Start {
  readonly seed: string;
  readonly params: unknown;
  /** Of a fork. */
  readonly diceChanges?: readonly DiceChange[];
}

/** A run to open, from a link, a save or the form. Nothing in it has been checked against the model. */
export interface Setup extends Start {
  readonly actions: readonly Action[];
}

/** An open run, on this thread or another. */
export interface Session {
  readonly seed: string;
  readonly params: unknown;
  readonly history: readonly Action[];
  readonly subscribe: (changed: () => void) => () => void;
  save(): Save | Promise<Save>;
  close?(): void;
}

/** How one model looks in a browser. */
export interface Page<Open extends Session = Session> {
  readonly model: Model;
  /** In the navigation bar. */
  readonly name: string;
  readonly title: string;
  readonly line: string;
  readonly picture: string;
  /** Throws or rejects, with the reason, if the setup is not a run of this model. */
  open(setup: Setup, signal: AbortSignal): Open | Promise<Open>;
  stage(session: Open): VNode;
}
