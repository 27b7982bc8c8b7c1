import { invalidArgument } from '@sims/core/internal';
import { runSweep } from '@sims/experiment';
import { inspectModel } from '@sims/experiment/internal';
import { repeatable } from '@sims/terminal';
import type { Command } from 'commander';
import { parse } from 'node:path';
import { catalog } from '../catalog';
import type { Note } from '../note';
import { addOptions, modelCommand, type CommandOptions } from '../options';
import { inFolder } from '../out-folder';
import { readRequest } from '../read-request';
import { runAndReport } from '../run-and-report';

export function runCommand(): Command {
  const command = modelCommand('run')
    .description('sweep any model')
    .option(
      '--vary <name=values>',
      'a,b,c or 10..50 or 0.2..0.3:0.025 or log:0.01..1:5 or [1,2],[3,4]; repeatable',
      repeatable,
    );
  return addOptions(command).action(run);
}

async function run(name: string, given: CommandOptions): Promise<void> {
  const { plan, options, hasSeed, locatingErrors } = await readRequest('run', name, given);
  const { shard, plots, out } = options;
  if (shard && !hasSeed)
    throw invalidArgument('--shard needs --seed, so that every shard runs the same plan.');
  if (plots) await requirePlottable(plan.model, options);

  const note: Note | undefined = plots ? { plots } : undefined;
  const folderName = parse(name).name + (shard ? `-shard-${shard.index}` : '');
  // `inFolder` chooses the folder. `runAndReport` adds the progress bar and the report, and calls `runSweep`.
  const sweepInto = (folder: string): Promise<void> =>
    runAndReport((sweepOptions) => runSweep({ ...plan, note }, folder, sweepOptions), options);
  await locatingErrors(() => inFolder(out, folderName, sweepInto));
}

async function requirePlottable(model: string, { shard, queue, loadTimeout }: CommandOptions): Promise<void> {
  const { hasScene } = await inspectModel(model, { catalog, loadTimeout });
  if (!hasScene)
    throw invalidArgument(`--plots needs a model with a scene, such as zombie, and ${model} has none.`);
  if (shard ?? queue)
    throw invalidArgument('--plots is for local runs, and does not go with --shard or --queue.');
}
