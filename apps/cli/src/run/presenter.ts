import type { Dialogue, Model, Say, Simulation } from '@sims/core';
import type { RunOptions } from './run-options';
import type { FileRequest, Watcher } from './watcher';

/** How one model looks in a terminal. A watched model has a `screen`, and a played one a `dialogue`. */
export interface Presenter<Run extends Simulation = Simulation> {
  readonly model: Model;
  readonly title: string;
  /** Milliseconds between steps that nobody types, in a terminal, unless `--delay` says otherwise. */
  readonly delay: number;
  /** Whether one step could take so long that Ctrl-C must not wait for it. */
  isHeavy?(params: Run['params']): boolean;
  screen?(run: Run): Watcher;
  dialogue?(run: Run, say: Say): Dialogue;
  /** The lines that close a run. */
  summary(run: Run): string[];
  /** The files that this model's own options ask for. */
  files?(run: Run, options: RunOptions): FileRequest[];
}
