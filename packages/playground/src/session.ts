import type { Action, Save } from '@sims/core';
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
  readonly subscribe: (changed: () => void) => () => void;
  stage(): VNode;
  save(): Save | Promise<Save>;
  close?(): void;
}
