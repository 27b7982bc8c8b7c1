import { resumeStudy, resumeSweep, type StudyOptions } from '@sims/experiment';
import { isStudyFolder, type StudyAnswer } from '@sims/experiment/internal';
import { Command } from 'commander';
import { addOptions, type CommandOptions } from '../options';
import { runAndReport } from '../run-and-report';
import { studyAndReport } from '../study-and-report';

export function resumeCommand(): Command {
  const command = new Command('resume')
    .description('finish a sweep or a study that was stopped')
    .argument('<dir>', 'its folder');
  return addOptions(command).action(resume);
}

function resume(folder: string, options: CommandOptions): Promise<void> {
  if (!isStudyFolder(folder))
    return runAndReport((sweepOptions) => resumeSweep(folder, sweepOptions), options);
  const start = async (studyOptions: StudyOptions): Promise<StudyAnswer> =>
    (await resumeStudy(folder, studyOptions)).answer;
  return studyAndReport(start, folder, options);
}
