import { mergeShards } from '@sims/experiment';
import { Command } from 'commander';
import { addJsonOption, addLoadOption, addOutOption, conduct, type ConductOptions } from '../conduct';
import { inFolder } from '../out-folder';

export function mergeCommand(): Command {
  const command = new Command('merge')
    .description('join the shards of a sweep')
    .argument('<dirs...>', 'their folders, in any order');
  return addJsonOption(addOutOption(addLoadOption(command))).action(
    (folders: string[], options: ConductOptions & { out?: string }) =>
      inFolder(options.out, 'merged', (out) =>
        conduct((settings) => mergeShards(folders, out, settings), options),
      ),
  );
}
