import { mergeShards } from '@sims/experiment';
import { Command } from 'commander';
import { conduct } from '../conduct';
import { addJsonOption, addLoadOption, addOutOption, type ConductOptions } from '../options';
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
