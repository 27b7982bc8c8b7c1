import { addParamOptions } from '@sims/terminal';
import { Command } from 'commander';
import { addOutputOptions, type RunOptions } from '../run/run-options';
import { watchRun } from '../run/watch-run';

export function rpgCommand(): Command {
  const command = new Command('rpg')
    .description("read a party's adventure")
    .argument('[hours]', 'length of the adventure')
    .argument('[encounterChance]', 'percentage of hours with a battle');
  return addOutputOptions(addParamOptions(command)).action(
    async (hours: string | undefined, encounterChance: string | undefined, options: RunOptions) =>
      watchRun((await import('../rpg/presenter')).rpgPresenter, { hours, encounterChance }, options),
  );
}
