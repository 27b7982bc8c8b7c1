import { mergeShards } from '@sims/experiment';
import { Command } from 'commander';
import { addJsonOption, addOutOption, conduct, unusedFolder, type ConductOptions } from '../conduct';

export function mergeCommand(): Command {
  const command = new Command('merge')
    .description('join the shards of a sweep')
    .argument('<dirs...>', 'their folders, in any order');
  return addJsonOption(addOutOption(command)).action(
    (folders: string[], { out = unusedFolder('merged'), ...options }: ConductOptions & { out?: string }) =>
      conduct((settings) => mergeShards(folders, out, settings), options),
  );
}
