import { mergeShards } from '@sims/experiment';
import { Command } from 'commander';
import { addOptions, type CommandOptions } from '../options';
import { inFolder } from '../out-folder';
import { runAndReport } from '../run-and-report';

export function mergeCommand(): Command {
  const command = new Command('merge')
    .description('join the shards of a sweep')
    .argument('<dirs...>', 'their folders, in any order');
  return addOptions(command).action(merge);
}

function merge(folders: string[], options: CommandOptions): Promise<void> {
  return inFolder(options.out, 'merged', (out) =>
    runAndReport((sweepOptions) => mergeShards(folders, out, sweepOptions), options),
  );
}
