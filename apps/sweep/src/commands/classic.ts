import { runSweep } from '@sims/experiment';
import { parseValues, planOptionReaders } from '@sims/experiment/internal';
import { freshSeed } from '@sims/files';
import { addParamOptions, readParamSources, type ParamOptions } from '@sims/terminal';
import type { Command } from 'commander';
import { conduct } from '../conduct';
import type { Note } from '../note';
import {
  addJsonOption,
  addOutOption,
  addPresetOption,
  addWorkersOption,
  type ConductOptions,
} from '../options';
import { inFolder } from '../out-folder';
import { layersOf, locatingErrors, refuseSetting, specOfModel } from '../settings';

interface ClassicOptions extends ParamOptions, ConductOptions {
  readonly preset?: string;
  readonly seed?: string;
  readonly replicates?: number;
  readonly out?: string;
}

/** Makes the classic sweep what a command does when it is given no other. */
export function addClassicSweep(command: Command): Command {
  command.option('--replicates <n>', 'runs at each point (default: 1)', planOptionReaders.replicates);
  return addJsonOption(addOutOption(addWorkersOption(addParamOptions(addPresetOption(command))))).action(
    classicSweep,
  );
}

async function classicSweep(options: ClassicOptions): Promise<void> {
  const { seed = freshSeed(), replicates, preset } = options;
  const vary = { humans: parseValues('10..50'), zombies: parseValues('1..10') };
  const spec = await specOfModel('zombie', options);
  refuseSetting(options, Object.keys(vary), spec);
  const sources = await readParamSources(spec, options);
  const note: Note = { classic: true, plots: true };
  const plan = {
    model: 'zombie',
    vary,
    preset,
    set: layersOf(sources, spec),
    replicates,
    seed,
    note,
  };
  await locatingErrors(
    sources,
    inFolder(options.out, 'classic', (folder) =>
      conduct((settings) => runSweep(plan, folder, settings), options),
    ),
  );
}
