import { resumeSweep } from '@sims/experiment';
import { Command } from 'commander';
import { addJsonOption, addWorkersOption, conduct, type ConductOptions } from '../conduct';
import { addQueueOption } from '../queue';

export function resumeCommand(): Command {
  const command = new Command('resume')
    .description('finish a sweep that was stopped')
    .argument('<dir>', 'its folder');
  return addJsonOption(addQueueOption(addWorkersOption(command))).action(
    (folder: string, options: ConductOptions) =>
      conduct((settings) => resumeSweep(folder, settings), options),
  );
}
