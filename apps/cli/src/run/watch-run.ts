import { freshSeed, readParams } from '@sims/terminal';
import { conduct } from './conduct';
import type { Presenter } from './presenter';
import type { RunOptions } from './run-options';

/** Runs a model that nobody plays. `positionals` are the arguments, in order, by the parameters that they set. */
export async function watchRun(
  presenter: Presenter,
  positionals: Readonly<Record<string, string | undefined>>,
  options: RunOptions,
): Promise<void> {
  const params = await readParams(presenter.model.params, options, positionals);
  const run = presenter.model.create({ seed: options.seed ?? freshSeed(), params });
  await conduct({ presenter, run, player: run.follow(), options });
}
