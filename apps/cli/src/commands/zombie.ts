import { addParamOptions, freshSeed, readParams } from '@sims/terminal';
import { Command } from 'commander';
import { conduct } from '../run/conduct';
import { addOutbreakOptions, addOutputOptions, type RunOptions } from '../run/run-options';

type Argument = string | undefined;

export function zombieCommand(): Command {
  const command = new Command('zombie')
    .description('watch a zombie outbreak')
    .argument('[humans]', 'humans at the start')
    .argument('[zombies]', 'zombies at the start')
    .argument('[timesteps]', 'length of the run');
  return addOutbreakOptions(addOutputOptions(addParamOptions(command))).action(
    async (humans: Argument, zombies: Argument, timesteps: Argument, options: RunOptions) => {
      const { zombiePresenter: presenter } = await import('../zombie/presenter');
      const params = await readParams(presenter.model.params, options, { humans, zombies, timesteps });
      const run = presenter.model.create({ seed: options.seed ?? freshSeed(), params });
      await conduct({ presenter, run, player: run.follow(), options });
    },
  );
}
