import type { Model, Simulation } from '@sims/core';
import type { RunOptions } from './run-options';
import type { FileRequest, Watcher } from './watcher';

/** How one model looks in a terminal. */
export interface Presenter<Run extends Simulation = Simulation> {
  readonly model: Model;
  /** Milliseconds between steps in a terminal, unless `--delay` says otherwise. */
  readonly delay: number;
  /** Tells the run as it goes. */
  screen(run: Run): Watcher;
  /** The lines that close a run. */
  summary(run: Run): string[];
  /** The files that this model's own options ask for. */
  files?(run: Run, options: RunOptions): FileRequest[];
}
