import { runSweep } from '@sims/experiment';
import { parseValues } from '@sims/experiment/internal';
import type { Command } from 'commander';
import type { Note } from '../note';
import { addOptions, type CommandOptions } from '../options';
import { inFolder } from '../out-folder';
import { readRequest, refuseSetting } from '../read-request';
import { runAndReport } from '../run-and-report';

/** Makes the classic sweep what a command does when it is given no other. */
export function addClassicSweep(command: Command): Command {
  return addOptions(command, 'classic').action(classicSweep);
}

async function classicSweep(given: CommandOptions): Promise<void> {
  const { plan, options, schema, locatingErrors } = await readRequest('classic', 'zombie', given);
  const vary = { humans: parseValues('10..50'), zombies: parseValues('1..10') };
  refuseSetting(given, Object.keys(vary), schema);
  const note: Note = { classic: true, plots: true };
  const sweepInto = (folder: string): Promise<void> =>
    runAndReport((sweepOptions) => runSweep({ ...plan, vary, note }, folder, sweepOptions), options);
  await locatingErrors(() => inFolder(options.out, 'classic', sweepInto));
}
