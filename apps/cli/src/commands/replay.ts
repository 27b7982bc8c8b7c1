import { SimsError } from '@sims/core';
import { Command } from 'commander';
import { loadSaveFile } from '../load-save-file';
import { allPresenters } from '../models';
import { addOutbreakOptions, addOutputOptions, type RunOptions } from '../run/run-options';
import { runUnattended } from '../run/unattended';

const OUTBREAK_OPTIONS = ['plot', 'frames', 'gif', 'series'] as const;

export function replayCommand(): Command {
  const command = new Command('replay').description('show a saved run again').argument('<file>', 'a save');
  return addOutbreakOptions(addOutputOptions(command)).action(async (path: string, options: RunOptions) => {
    const presenters = await allPresenters();
    // Loading it silently first finds any damage before a line is printed or a file is written.
    const { model, run: saved } = loadSaveFile(
      path,
      presenters.map((presenter) => presenter.model),
    );
    const presenter = presenters.find((candidate) => candidate.model === model)!;
    const unsuited = OUTBREAK_OPTIONS.find((name) => !presenter.files && options[name] !== undefined);
    if (unsuited)
      throw new SimsError(
        'INVALID_ARGUMENT',
        `--${unsuited} is for an outbreak, and ${path} is a save of ${model.id}.`,
      );

    const inputs = { 'the save being replayed': path };
    await runUnattended(presenter, { start: saved.save(), isReplay: true, options, inputs });
  });
}
