import type { Model } from '@sims/core';
import type { Remote } from 'comlink';
import type { Engine } from './engine';
import type { Frame } from './frame';

export type AnyEngine = Engine | Remote<Engine>;

/** What the plain stage draws and drives. */
export interface PlainRun {
  readonly model: Model;
  readonly params: unknown;
  readonly frame: Frame;
  /** While a step is under way, asking again only waits for it: presses do not pile up behind a slow one. */
  advance(milliseconds: number, policy: string | undefined): Promise<boolean>;
  /** Has the engine do something, and shows where that has led, even if it failed. */
  ask<Result>(deed: (engine: AnyEngine) => Result | Promise<Result>): Promise<Result>;
}
