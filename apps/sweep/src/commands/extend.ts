import { SimsError } from '@sims/core';
import { extendSweep } from '@sims/experiment';
import { planOptionReaders, readSweepPlan } from '@sims/experiment/internal';
import { repeatable } from '@sims/terminal';
import { Command } from 'commander';
import { basename, resolve } from 'node:path';
import { catalog } from '../catalog';
import { conduct } from '../conduct';
import { noteOf } from '../note';
import { addJsonOption, addOutOption, addWorkersOption, type ConductOptions } from '../options';
import { inFolder } from '../out-folder';
import { addQueueOption } from '../queue';
import { readVary } from '../settings';

interface ExtendOptions extends ConductOptions {
  readonly replicates?: number;
  readonly vary?: readonly string[];
  readonly out?: string;
}

export function extendCommand(): Command {
  const command = new Command('extend')
    .description('make a larger sweep from a finished one, and run only what is new')
    .argument('<dir>', 'its folder, which stays as it is')
    .option('--replicates <n>', 'runs at each point, in all', planOptionReaders.replicates)
    .option('--vary <name=values>', "a varied name's whole new list; repeatable", repeatable);
  return addJsonOption(addOutOption(addQueueOption(addWorkersOption(command)))).action(extend);
}

async function extend(from: string, options: ExtendOptions): Promise<void> {
  const { replicates, vary = [], loadTimeout } = options;
  const refuse = (message: string): SimsError => new SimsError('INVALID_ARGUMENT', message);
  if (replicates === undefined && vary.length === 0)
    throw refuse('Say what grows, with --replicates or --vary.');
  const { record, schema } = await readSweepPlan(from, { catalog, loadTimeout });
  const { classic, plots } = noteOf(record);
  if (classic && vary.length > 0)
    throw refuse('The classic sweep has its own points. Use sims-sweep run zombie for others.');
  if (plots && options.queue)
    throw refuse('A sweep with plots is for local runs, and does not go with --queue.');
  const extension = { replicates, vary: readVary(vary, schema) };
  await inFolder(options.out, basename(resolve(from)), (out) =>
    conduct((settings) => extendSweep(from, extension, out, settings), options),
  );
}
