import { lendPackagesOf } from '@sims/files';
import type { Io } from '@sims/terminal';
import { runHost } from '@sims/terminal/host';
import { Command } from 'commander';
import { version } from '../package.json';
import { MODELS } from './models';

/** `sims`, given the words after its name. Gives the exit status. */
export function main(argv: readonly string[], io: Io): Promise<number> {
  lendPackagesOf(import.meta.url);
  const program = new Command('sims')
    .description('Seeded simulations to play and to watch. The same seed always gives the same run.')
    .version(version);
  return runHost(program, MODELS, argv, io);
}
