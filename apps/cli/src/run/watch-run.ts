import type { Presenter } from './presenter';
import type { RunOptions } from './run-options';
import { newStart, runUnattended } from './unattended';

/** Runs a model that nobody plays. `positionals` are the arguments, in order, by the parameters that they set. */
export async function watchRun(
  presenter: Presenter,
  positionals: Readonly<Record<string, string | undefined>>,
  options: RunOptions,
): Promise<void> {
  await runUnattended(presenter, { start: await newStart(presenter.model, options, positionals), options });
}
