import type { Action, Metrics, Save } from '@sims/core';
import type { VNode } from 'preact';
import type { Start } from './navigation/link';

/** A run to open, from a link, a save or the form. Nothing in it has been checked against the model. */
export interface Setup extends Start {
  readonly actions: readonly Action[];
}

/** An open run, on this thread or another. */
export interface Session {
  readonly seed: string;
  readonly params: unknown;
  readonly history: readonly Action[];
  /** Its metrics, once it has ended. */
  readonly ending: Metrics | undefined;
  /** Whether a solver or a policy has moved for the player. */
  readonly wasShown: boolean;
  readonly subscribe: (changed: () => void) => () => void;
  stage(): VNode;
  save(): Save | Promise<Save>;
}
