import { invalidArgument } from '@sims/core/internal';
import { extendSweep } from '@sims/experiment';
import { readSweepPlan } from '@sims/experiment/internal';
import { repeatable } from '@sims/terminal';
import { Command } from 'commander';
import { basename, resolve } from 'node:path';
import { catalog } from '../catalog';
import { noteOf } from '../note';
import { addOptions, type CommandOptions } from '../options';
import { inFolder } from '../out-folder';
import { readVary } from '../read-request';
import { runAndReport } from '../run-and-report';

export function extendCommand(): Command {
  const command = new Command('extend')
    .description('make a larger sweep from a finished one, and run only what is new')
    .argument('<dir>', 'its folder, which stays as it is')
    .option('--vary <name=values>', "a varied name's whole new list; repeatable", repeatable);
  return addOptions(command).action(extend);
}

async function extend(from: string, options: CommandOptions): Promise<void> {
  const { replicates, vary = [], loadTimeout } = options;
  if (replicates === undefined && vary.length === 0)
    throw invalidArgument('Say what grows, with --replicates or --vary.');
  const { record, resolution } = await readSweepPlan(from, { catalog, loadTimeout });
  const { classic, plots } = noteOf(record);
  if (classic && vary.length > 0)
    throw invalidArgument('The classic sweep has its own points. Use sims-sweep run zombie for others.');
  if (plots && options.queue)
    throw invalidArgument('A sweep with plots is for local runs, and does not go with --queue.');
  const extension = { replicates, vary: readVary(vary, resolution.schema) };
  await inFolder(options.out, basename(resolve(from)), (out) =>
    runAndReport((sweepOptions) => extendSweep(from, extension, out, sweepOptions), options),
  );
}
