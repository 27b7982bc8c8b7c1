import type { Model } from '@sims/core';
import type { Remote } from 'comlink';
import type { Frame } from './frame';
import type { PlainBackend } from './plain-backend';

/** In the worker, or on the page's thread if there is none. */
export type AnyPlainBackend = PlainBackend | Remote<PlainBackend>;

/** What the plain stage is given, as a board's is given `StageProps`. */
export interface PlainProps {
  readonly model: Model;
  readonly params: unknown;
  readonly frame: Frame;
  /** Calls the backend, and shows where that has led, even if it failed. */
  readonly send: <Result>(call: (backend: AnyPlainBackend) => Result | Promise<Result>) => Promise<Result>;
  /** For playback. While a step is under way, another call only waits for it, so Pause and Play add no step. */
  readonly autoplay: (policy: string | undefined, milliseconds: number) => Promise<boolean>;
}
