import type { Metrics, Save } from '@sims/core';
import type { VNode } from 'preact';
import type { Progress } from './session';
import type { Start } from './setup';

/** Shows a `Session` in the page, and passes the player's moves on to it: by a board, or by the plain stage. */
export interface Presenter {
  readonly start: Start;
  readonly progress: Progress;
  /** Once the game has ended. */
  readonly finalMetrics: Metrics | undefined;
  subscribe(listener: () => void): () => void;
  renderStage(): VNode;
  save(): Save | Promise<Save>;
  /** What the board's `par` says of this game. */
  par?(): Promise<number | undefined>;
}
