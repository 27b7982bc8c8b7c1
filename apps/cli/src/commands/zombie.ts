import { addParamOptions } from '@sims/terminal';
import { Command } from 'commander';
import { addOutbreakOptions, addOutputOptions, type RunOptions } from '../run/run-options';
import { watchRun } from '../run/watch-run';

type Argument = string | undefined;

export function zombieCommand(): Command {
  const command = new Command('zombie')
    .description('watch a zombie outbreak')
    .argument('[humans]', 'humans at the start')
    .argument('[zombies]', 'zombies at the start')
    .argument('[timesteps]', 'length of the run');
  return addOutbreakOptions(addOutputOptions(addParamOptions(command))).action(
    async (humans: Argument, zombies: Argument, timesteps: Argument, options: RunOptions) =>
      watchRun(
        (await import('../zombie/presenter')).zombiePresenter,
        { humans, zombies, timesteps },
        options,
      ),
  );
}
