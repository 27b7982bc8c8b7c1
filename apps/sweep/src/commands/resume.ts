import { resumeStudy, resumeSweep } from '@sims/experiment';
import { isStudyFolder } from '@sims/experiment/internal';
import { Command } from 'commander';
import { conduct } from '../conduct';
import { conductStudy } from '../conduct-study';
import { addJsonOption, addWorkersOption, type ConductOptions } from '../options';
import { addQueueOption } from '../queue';

export function resumeCommand(): Command {
  const command = new Command('resume')
    .description('finish a sweep or a study that was stopped')
    .argument('<dir>', 'its folder');
  return addJsonOption(addQueueOption(addWorkersOption(command))).action(
    (folder: string, options: ConductOptions) =>
      isStudyFolder(folder)
        ? conductStudy(async (settings) => (await resumeStudy(folder, settings)).answer, {
            ...options,
            out: folder,
          })
        : conduct((settings) => resumeSweep(folder, settings), options),
  );
}
